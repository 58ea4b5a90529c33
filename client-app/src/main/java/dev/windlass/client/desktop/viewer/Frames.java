package dev.windlass.client.desktop.viewer;

import dev.windlass.client.desktop.look.Background;
import dev.windlass.mesh.Surface;
import dev.windlass.mesh.View;
import dev.windlass.mesh.worker.MeshWorker;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Has a mesh worker draw, one picture at a time. While one is being drawn, only the newest wish is kept. */
final class Frames {
    private final MeshWorker worker;
    private final Background background;
    private final Consumer<Image> target;
    private final Consumer<String> failed;
    private @Nullable WritableImage image;
    private @Nullable Runnable next;
    private boolean drawing;
    private boolean closed;

    Frames(MeshWorker worker, Background background, Consumer<Image> target, Consumer<String> failed) {
        this.worker = worker;
        this.background = background;
        this.target = target;
        this.failed = failed;
        // Starts VTK while the surface is still on its way. If that fails, so will the first picture, and say why.
        background.run(worker::version, _ -> {}, _ -> {});
    }

    void draw(Surface surface, View view) {
        if (drawing) {
            next = () -> draw(surface, view);
        } else if (!closed) {
            drawing = true;
            background.run(
                    () -> worker.draw(surface, view),
                    pixels -> done(() -> show(view, pixels)),
                    error -> done(() -> failed.accept(error)));
        }
    }

    private void done(Runnable outcome) {
        drawing = false;
        outcome.run();
        Runnable wish = next;
        next = null;
        if (closed) {
            close();
        } else if (wish != null) {
            wish.run();
        }
    }

    private void show(View view, ByteBuffer pixels) {
        if (image == null || image.getWidth() != view.width() || image.getHeight() != view.height()) {
            image = new WritableImage(view.width(), view.height());
        }
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        view.width(),
                        view.height(),
                        PixelFormat.getByteBgraPreInstance(),
                        pixels,
                        view.width() * 4);
        target.accept(image);
    }

    void close() {
        closed = true;
        background.run(
                () -> {
                    worker.close();
                    return true;
                },
                _ -> {});
    }
}
