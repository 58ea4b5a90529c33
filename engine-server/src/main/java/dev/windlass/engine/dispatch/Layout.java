package dev.windlass.engine.dispatch;

import dev.windlass.model.site.Bash;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where things are on a site. */
public record Layout(String root) {
    private static final Pattern SCRIPT = Pattern.compile("/([^/]+)/runs/([^/]+)/jobs/([^/]+)\\.sh$");

    /** Which run a job serves, and which submission made it. */
    record Origin(String run, String tag) {}

    public String store() {
        return root + "/store";
    }

    public String runs() {
        return root + "/runs";
    }

    public String run(String token) {
        return runs() + "/" + token;
    }

    String script(String token, String tag) {
        return run(token) + "/jobs/" + tag + ".sh";
    }

    /** Empty for a job that is none of this engine's. */
    Optional<Origin> origin(String script) {
        Matcher parts = SCRIPT.matcher(script);
        return parts.find() && root.endsWith("/" + parts.group(1))
                ? Optional.of(new Origin(parts.group(2), parts.group(3)))
                : Optional.empty();
    }

    /** Bash that makes the root, which its owner alone can enter, and goes there. */
    public String enter() {
        return "{ [[ -d %1$s ]] || mkdir -p -m 700 %1$s; } && cd %1$s || exit\n".formatted(Bash.quote(root));
    }
}
