package dev.windlass.mesh.worker;

import dev.windlass.mesh.MeshException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where Debian's libvtk9-java puts VTK. */
record VtkInstallation(Path jar, Path libraries) {
    static VtkInstallation find() {
        Path jar = Path.of("/usr/share/java/vtk9.jar");
        String machine = System.getProperty("os.arch").replace("amd64", "x86_64");
        Path libraries = Path.of("/usr/lib", machine + "-linux-gnu", "java", "vtk-Linux-" + machine);
        if (!Files.exists(jar) || !Files.isDirectory(libraries)) {
            throw new MeshException(
                    "VTK is not installed, so meshes cannot be shown. Install it with \"sudo apt install libvtk9-java\".");
        }
        return new VtkInstallation(jar, libraries);
    }
}
