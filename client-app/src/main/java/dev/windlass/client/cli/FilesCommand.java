package dev.windlass.client.cli;

import dev.windlass.client.engine.Runs;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.files.RelativePath;
import dev.windlass.model.run.TaskFile;
import dev.windlass.model.value.EntriesBuilder;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

final class FilesCommand extends Command {

    FilesCommand(Session session) {
        super(
                session,
                new Syntax(
                        "Lists the folder of a task that runs or has failed, or fetches files from it.",
                        "RUN NODE [PATH…]",
                        Syntax.OUT,
                        Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        session.attend(false);
        Runs runs = session.runs();
        String run = arguments.operand(0);
        String node = arguments.operand(1);
        List<String> paths = arguments.operands().stream().skip(2).toList();
        List<TaskFile> files = paths.isEmpty() ? runs.files(run, node) : new ArrayList<>();
        for (String path : paths) {
            if (!RelativePath.staysInside(path)) {
                throw new BadInputException("\"" + path + "\" is not a path within the task's folder.");
            }
            Path target = arguments.path(Syntax.OUT).orElse(Path.of(".")).resolve(path);
            PathUtils.createParentDirectories(target);
            runs.copyFile(run, node, path, target);
            console.say("Wrote " + target);
            files.add(new TaskFile(path, Files.size(target)));
        }
        console.answer(
                () -> Value.list(
                        files,
                        file -> new EntriesBuilder()
                                .put("path", file.path())
                                .put("size", file.size())
                                .build()),
                () -> Console.table(files.stream()
                        .filter(_ -> paths.isEmpty())
                        .map(file -> List.of(Wording.size(file.size()), file.path()))
                        .toList()));
        return Cli.DONE;
    }
}
