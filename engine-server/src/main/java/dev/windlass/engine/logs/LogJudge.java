package dev.windlass.engine.logs;

import dev.windlass.model.component.Recipe;
import dev.windlass.model.run.Failure;
import dev.windlass.model.run.TaskFailedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides from a log and an exit status whether a task's commands did their work. */
public final class LogJudge {
    private static final int QUOTED_LINES = 8;
    /** Above this, a shell's exit status is 128 plus the signal that killed the command. */
    private static final int SIGNALLED = 128;

    private final Recipe.Verdict verdict;
    private final Map<Recipe.Symptom, String> firstMatch = new HashMap<>();
    private final List<String> error = new ArrayList<>();
    private final Deque<String> tail = new ArrayDeque<>();
    private boolean errorEnded;
    private String summary = "";

    private LogJudge(Recipe.Verdict verdict) {
        this.verdict = verdict;
    }

    /** Gives the summary, or throws {@link TaskFailedException}. */
    public static String judge(Recipe.Verdict verdict, Path log, int exitStatus) throws IOException {
        var judge = new LogJudge(verdict);
        if (exitStatus != 0
                || !verdict.failures().isEmpty()
                || verdict.summary().isPresent()) {
            new LogLines(log).readToEnd(judge::read);
        }
        return judge.conclude(exitStatus);
    }

    private void read(String line) {
        if (line.isBlank()) {
            return;
        }
        for (Recipe.Symptom symptom : verdict.failures()) {
            if (!firstMatch.containsKey(symptom) && symptom.line().matcher(line).find()) {
                firstMatch.put(symptom, line.strip());
            }
        }
        verdict.summary()
                .map(pattern -> pattern.matcher(line))
                .filter(Matcher::find)
                .ifPresent(found -> {
                    var text = new StringBuilder();
                    found.appendReplacement(text, verdict.summaryText());
                    summary = text.substring(found.start());
                });
        if (!errorEnded && (!error.isEmpty() || finds(verdict.errorStart(), line))) {
            errorEnded = error.size() == QUOTED_LINES || finds(verdict.errorEnd(), line);
            if (!errorEnded) {
                error.add(line);
            }
        }
        tail.addLast(line);
        if (tail.size() > QUOTED_LINES) {
            tail.removeFirst();
        }
    }

    private static boolean finds(Optional<Pattern> pattern, String line) {
        return pattern.isPresent() && pattern.get().matcher(line).find();
    }

    private String conclude(int exitStatus) {
        for (Recipe.Symptom symptom : verdict.failures()) {
            if (!symptom.ifAbsent() && firstMatch.containsKey(symptom)) {
                throw new TaskFailedException(symptom.reason(), symptom.message() + "\n" + firstMatch.get(symptom));
            }
        }
        if (exitStatus != 0) {
            var message = new ArrayList<String>();
            message.add("It ended with exit status " + exitStatus
                    + (exitStatus == SIGNALLED + 9 ? ": it was killed, perhaps for want of memory." : "."));
            message.addAll(error.isEmpty() ? tail : error);
            if (errorEnded && verdict.errorEnd().isEmpty()) {
                message.addAll(List.of("…", tail.getLast()));
            }
            throw new TaskFailedException(Failure.Reason.SOLVER_ERROR, String.join("\n", message));
        }
        for (Recipe.Symptom symptom : verdict.failures()) {
            if (symptom.ifAbsent() && !firstMatch.containsKey(symptom)) {
                throw new TaskFailedException(symptom.reason(), symptom.message());
            }
        }
        return summary;
    }
}
