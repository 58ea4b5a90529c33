/** Tables of numbers, read as spreadsheets and people really save them. */
@NullMarked
package dev.windlass.model.table;

import org.jspecify.annotations.NullMarked;
