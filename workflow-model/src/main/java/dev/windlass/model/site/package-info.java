/** Places other than this machine where tasks run: their settings, their load, and what they ask of the user. */
@NullMarked
package dev.windlass.model.site;

import org.jspecify.annotations.NullMarked;
