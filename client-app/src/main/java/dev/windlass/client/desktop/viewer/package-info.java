/** Looking at outputs: meshes and fields through VTK, tables, pictures and text. */
@NullMarked
package dev.windlass.client.desktop.viewer;

import org.jspecify.annotations.NullMarked;
