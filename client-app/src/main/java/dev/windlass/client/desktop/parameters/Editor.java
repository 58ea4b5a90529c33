package dev.windlass.client.desktop.parameters;

import dev.windlass.model.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Control;
import javafx.scene.layout.Region;

/**
 * The controls for one value.
 *
 * @param controls those that are marked when the value is wrong
 * @param value what they hold now; empty to take the default
 */
record Editor(Region view, List<Control> controls, Supplier<Optional<Value>> value) {}
