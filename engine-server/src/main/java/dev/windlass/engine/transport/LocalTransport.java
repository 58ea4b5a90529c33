package dev.windlass.engine.transport;

import dev.windlass.model.site.Bash;
import dev.windlass.model.site.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The engine's own machine. */
public final class LocalTransport implements Transport {
    private final Shells shells;

    public LocalTransport(Map<String, String> environment, Site.Setup setup) {
        shells = new Shells(() -> {
            var builder = new ProcessBuilder("bash", "-c", Shell.BOOT).redirectError(ProcessBuilder.Redirect.DISCARD);
            builder.environment().clear();
            builder.environment().putAll(environment);
            Process bash = builder.start();
            return new Shell(
                    new Shell.Line(bash.getInputStream(), bash.getOutputStream(), bash::isAlive, bash::destroy), setup);
        });
    }

    @Override
    public Reply run(String script) throws IOException, InterruptedException {
        return shells.run(script, new byte[0]);
    }

    @Override
    public void send(Path file, long offset, String to) throws IOException, InterruptedException {
        append(file.toString(), offset, to);
    }

    @Override
    public void receive(String from, Path file) throws IOException, InterruptedException {
        append(from, file.toFile().length(), file.toString());
    }

    private void append(String from, long offset, String to) throws IOException, InterruptedException {
        run("tail -c +" + (offset + 1) + " -- " + Bash.quote(from) + " >> " + Bash.quote(to))
                .checked();
    }

    @Override
    public void close() {
        shells.close();
    }
}
