package dev.windlass.model.workflow;

import static java.util.Objects.requireNonNullElse;

import dev.windlass.model.BadInputException;
import dev.windlass.model.value.EntriesBuilder;
import dev.windlass.model.value.Fields;
import dev.windlass.model.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a node runs and what it asks for there, as the user wrote it. An empty text leaves the choice to the site.
 *
 * @param site empty for the workflow's
 * @param memory of all its ranks together, such as "8 GB"
 * @param time the wall time of one job, such as "90 min"
 * @param version of its solver, where a site has several
 */
public record Resources(
        Optional<Integer> cores,
        String memory,
        String time,
        Optional<Integer> gpus,
        String site,
        String partition,
        String version) {

    public static final Resources NONE = new Resources(Optional.empty(), "", "", Optional.empty(), "", "", "");

    private static final String NUMBER = "(\\d{1,9}(?:\\.\\d{1,6})?) *";
    private static final Pattern MEMORY = Pattern.compile(NUMBER + "([mgt])(?:i?b)?");
    private static final Pattern TIME =
            Pattern.compile(NUMBER + "(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?)");
    private static final Pattern CLOCK = Pattern.compile("(?:(\\d{1,4})-)?(\\d{1,5}):([0-5]\\d):([0-5]\\d)");

    public static Resources read(Fields fields) {
        return new Resources(
                fields.integer("cores"),
                fields.text("memory", ""),
                fields.text("time", ""),
                fields.integer("gpus"),
                fields.text("site", ""),
                fields.text("partition", ""),
                fields.text("version", ""));
    }

    /** Only the keys that are set. */
    public Value.Entries write() {
        var entries = new EntriesBuilder();
        cores.ifPresent(count -> entries.put("cores", count));
        entries.putUnlessEmpty("memory", Value.of(memory)).putUnlessEmpty("time", Value.of(time));
        gpus.ifPresent(count -> entries.put("gpus", count));
        return entries.putUnlessEmpty("site", Value.of(site))
                .putUnlessEmpty("partition", Value.of(partition))
                .putUnlessEmpty("version", Value.of(version))
                .build();
    }

    /** With one key set from typed text, or unset by an empty one. */
    public Resources set(String key, String text) {
        var entries = new LinkedHashMap<>(write().entries());
        entries.remove(key);
        if (!text.isBlank()) {
            entries.put(
                    key,
                    Value.Numeric.parse(text)
                            .filter(_ -> key.equals("cores") || key.equals("gpus"))
                            .<Value>map(number -> number)
                            .orElse(Value.of(text.strip())));
        }
        return Fields.readTyped(new Value.Entries(entries), "resources", Resources::read);
    }

    /** In MiB, as schedulers count; 0 if none is asked for. */
    public long megabytes() {
        if (memory.isEmpty()) {
            return 0;
        }
        Matcher parts = MEMORY.matcher(memory.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches() || Double.parseDouble(parts.group(1)) == 0) {
            throw new BadInputException(
                    "\"memory\" needs an amount with its unit, such as 500 MB or 8 GB, not \"" + memory + "\"");
        }
        return (long) Math.ceil(Double.parseDouble(parts.group(1)) * Math.pow(1024, "mgt".indexOf(parts.group(2))));
    }

    /** Rounded up, as schedulers do; 0 if no time is asked for. */
    public long minutes() {
        if (time.isEmpty()) {
            return 0;
        }
        String typed = time.strip().toLowerCase(Locale.ROOT);
        Matcher amount = TIME.matcher(typed);
        Matcher clock = CLOCK.matcher(typed);
        double seconds = 0;
        if (amount.matches()) {
            seconds = Double.parseDouble(amount.group(1))
                    * List.of(1, 60, 3600, 86_400)
                            .get("smhd".indexOf(amount.group(2).charAt(0)));
        } else if (clock.matches()) {
            seconds = Long.parseLong(requireNonNullElse(clock.group(1), "0")) * 86_400
                    + Long.parseLong(clock.group(2)) * 3600
                    + Long.parseLong(clock.group(3)) * 60
                    + Long.parseLong(clock.group(4));
        }
        if (seconds == 0) {
            throw new BadInputException(
                    "\"time\" needs an amount with its unit, such as 90 min, 2 h or 1:30:00, not \"" + time + "\"");
        }
        return (long) Math.ceil(seconds / 60 - 1e-9);
    }
}
