package dev.windlass.model;

import java.util.stream.Collectors;

/** Something that the user gave cannot be used. The message names the cause and the place, one problem a line. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same problems, each led by the file or other place that it was found in. */
    public BadInputException in(Object place) {
        return new BadInputException(
                Wording.cause(this).lines().map(line -> place + ": " + line).collect(Collectors.joining("\n")), this);
    }
}
