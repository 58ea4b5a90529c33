package dev.windlass.mesh.vtk;

import dev.windlass.mesh.Bounds;
import dev.windlass.mesh.Camera;
import dev.windlass.mesh.Colouring;
import dev.windlass.mesh.Field;
import dev.windlass.mesh.MeshException;
import dev.windlass.mesh.Surface;
import dev.windlass.mesh.Vector;
import dev.windlass.mesh.View;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vtk.vtkActor;
import vtk.vtkCamera;
import vtk.vtkCellArray;
import vtk.vtkFloatArray;
import vtk.vtkIntArray;
import vtk.vtkLookupTable;
import vtk.vtkPoints;
import vtk.vtkPolyData;
import vtk.vtkPolyDataMapper;
import vtk.vtkRenderWindow;
import vtk.vtkRenderer;
import vtk.vtkUnsignedCharArray;

/** Draws one surface off screen. */
final class Renderer {
    private final vtkRenderWindow window = new vtkRenderWindow();
    private final vtkRenderer renderer = new vtkRenderer();
    private final vtkPolyDataMapper mapper = new vtkPolyDataMapper();
    private final vtkActor actor = new vtkActor();
    /** An actor of their own: VTK's edges on a surface leave specks along faces that are seen edge on. */
    private final vtkActor edges = new vtkActor();

    private final vtkPolyDataMapper edgeMapper = new vtkPolyDataMapper();
    private final vtkUnsignedCharArray pixels = new vtkUnsignedCharArray();
    private final vtkFloatArray scalars = new vtkFloatArray();
    private @Nullable Shown shown;
    private Optional<Colouring> coloured = Optional.empty();

    /** {@code cellSize} is the length of a typical polygon's side. */
    private record Shown(Surface surface, vtkPolyData data, Bounds bounds, double cellSize) {}

    Renderer() {
        var colours = new vtkLookupTable();
        colours.SetNumberOfTableValues(Colouring.BANDS);
        for (int band = 0; band < Colouring.BANDS; band++) {
            double[] rgb = rgb(Colouring.colour(band));
            colours.SetTableValue(band, rgb[0], rgb[1], rgb[2], 1);
        }
        mapper.SetLookupTable(colours);
        mapper.SetInterpolateScalarsBeforeMapping(1);
        actor.SetMapper(mapper);
        // A face that looks at the viewer has exactly the legend's colours.
        actor.GetProperty().SetAmbient(0.45);
        actor.GetProperty().SetDiffuse(0.55);
        actor.GetProperty().SetColor(0.72, 0.79, 0.87);
        mapper.SetResolveCoincidentTopologyToPolygonOffset();
        mapper.SetRelativeCoincidentTopologyPolygonOffsetParameters(1, 1);
        edgeMapper.SetScalarVisibility(0);
        edges.SetMapper(edgeMapper);
        edges.GetProperty().SetRepresentationToWireframe();
        edges.GetProperty().SetLighting(false);
        edges.GetProperty().SetColor(0.22, 0.28, 0.38);
        renderer.AddActor(edges);
        renderer.AddActor(actor);
        renderer.GetActiveCamera().SetParallelProjection(1);
        window.SetOffScreenRendering(1);
        window.SetMultiSamples(0);
        window.AddRenderer(renderer);
    }

    void show(Surface surface) {
        var coordinates = new vtkFloatArray();
        coordinates.SetNumberOfComponents(3);
        coordinates.SetJavaArray(surface.points());
        var points = new vtkPoints();
        points.SetData(coordinates);
        var polygons = new vtkCellArray();
        polygons.SetData(ints(surface.offsets()), ints(surface.corners()));
        var data = new vtkPolyData();
        data.SetPoints(points);
        data.SetPolys(polygons);
        mapper.SetInputData(data);
        edgeMapper.SetInputData(data);
        Bounds bounds = surface.bounds();
        Vector size = bounds.size();
        double area = 2 * (size.x() * size.y() + size.y() * size.z() + size.z() * size.x());
        shown = new Shown(surface, data, bounds, Math.sqrt(area / surface.polygons()));
        coloured = Optional.empty();
    }

    byte[] draw(View view) {
        if (shown == null) {
            throw new MeshException("There is no surface to draw.");
        }
        colour(shown, view.colouring());
        Camera camera = view.camera();
        // Edges fade, or they would turn a mesh black whose cells are only a pixel or two wide.
        double pixelsACell = shown.cellSize() * view.height() / (2 * camera.scale());
        edges.SetVisibility(view.edges() ? 1 : 0);
        edges.GetProperty().SetOpacity(Math.clamp(pixelsACell / 8, 0.1, 1));
        double distance = shown.bounds().size().length()
                + shown.bounds().centre().plus(camera.focus().times(-1)).length();
        vtkCamera lens = renderer.GetActiveCamera();
        lens.SetFocalPoint(array(camera.focus()));
        lens.SetPosition(array(camera.focus().plus(camera.eye().times(2 * distance))));
        lens.SetViewUp(array(camera.up()));
        lens.SetParallelScale(camera.scale());
        lens.SetClippingRange(distance, 3 * distance);
        renderer.SetBackground(rgb(view.background()));
        window.SetSize(view.width(), view.height());
        window.Render();
        window.GetRGBACharPixelData(0, 0, view.width() - 1, view.height() - 1, 1, pixels, 0);
        return topDownBgra(pixels.GetJavaArray(), view.width(), view.height());
    }

    private void colour(Shown on, Optional<Colouring> wanted) {
        mapper.SetScalarVisibility(wanted.isPresent() ? 1 : 0);
        if (wanted.isPresent() && !wanted.equals(coloured)) {
            Colouring by = wanted.get();
            Field field = on.surface()
                    .field(by.field())
                    .orElseThrow(() -> new MeshException("There is no field " + by.field() + "."));
            scalars.SetJavaArray(field.scalars(by.component()));
            scalars.Modified();
            on.data().GetPointData().SetScalars(scalars);
            mapper.SetScalarRange(by.low(), by.high() > by.low() ? by.high() : by.low() + 1);
            coloured = wanted;
        }
    }

    private static byte[] topDownBgra(byte[] rgba, int width, int height) {
        byte[] bgra = new byte[width * height * 4];
        for (int row = 0; row < height; row++) {
            int from = (height - 1 - row) * width * 4;
            for (int to = row * width * 4; to < (row + 1) * width * 4; to += 4, from += 4) {
                bgra[to] = rgba[from + 2];
                bgra[to + 1] = rgba[from + 1];
                bgra[to + 2] = rgba[from];
                bgra[to + 3] = (byte) 0xFF;
            }
        }
        return bgra;
    }

    private static vtkIntArray ints(int[] values) {
        var array = new vtkIntArray();
        array.SetJavaArray(values);
        return array;
    }

    private static double[] array(Vector vector) {
        return new double[] {vector.x(), vector.y(), vector.z()};
    }

    private static double[] rgb(int colour) {
        return new double[] {((colour >> 16) & 0xFF) / 255.0, ((colour >> 8) & 0xFF) / 255.0, (colour & 0xFF) / 255.0};
    }
}
