/** The sites: which there are, what they are doing, and their logins' questions. */
@NullMarked
package dev.windlass.client.desktop.sites;

import org.jspecify.annotations.NullMarked;
