package dev.windlass.model.validation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.component.Catalog;
import dev.windlass.model.value.Value;
import dev.windlass.model.workflow.Link;
import dev.windlass.model.workflow.Node;
import dev.windlass.model.workflow.NodeGraph;
import dev.windlass.model.workflow.Workflow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds every problem of a workflow in one pass. */
public final class Validator {
    private static final int MAX_NODES = 200_000;
    private static final int MAX_TEXT_BYTES = 100_000;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_ -]{0,99}");
    private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    /** Variables that change how a shell or the loader behaves, or whose value a shell would run. */
    private static final Pattern RESERVED = Pattern.compile(
            "PATH|HOME|PWD|OLDPWD|IFS|ENV|CDPATH|GLOBIGNORE|SHELLOPTS|POSIXLY_CORRECT|PS[0-4]|OPTIND|RANDOM|SRANDOM|SECONDS|LINENO|HISTCMD|E?UID|PPID|_|(BASH|LD_|WINDLASS_).*");

    private final Catalog catalog;

    public Validator(Catalog catalog) {
        this.catalog = catalog;
    }

    public Validation validate(Workflow workflow, InputFiles files) {
        if (workflow.nodes().size() > MAX_NODES) {
            throw new BadInputException("the workflow has more than the limit of " + Wording.count(MAX_NODES, "node"));
        }
        var problems = new ArrayList<Problem>();
        if (workflow.nodes().isEmpty()) {
            problems.add(Problem.of("", "the workflow has no nodes"));
        }
        workflow.parameters()
                .forEach((name, value) -> parameterFault(name, value)
                        .ifPresent(fault -> problems.add(
                                new Problem("", "parameters", "the workflow's parameter \"" + name + "\" " + fault))));

        var nodeCheck = new NodeCheck(catalog, files, workflow.parameters(), problems);
        var ids = new LinkedHashSet<String>();
        var nodes = new LinkedHashMap<String, ResolvedNode>();
        for (Node node : workflow.nodes()) {
            if (!ID.matcher(node.id()).matches()) {
                problems.add(Problem.of(node.id(), "an id must be 1 to 100 letters, digits, spaces, \"_\" and \"-\""));
            }
            if (!ids.add(node.id())) {
                problems.add(Problem.of(node.id(), "duplicate id: another node has it too"));
            }
            nodeCheck.check(node).ifPresent(resolved -> nodes.putIfAbsent(node.id(), resolved));
        }
        var found = new Validation(
                workflow,
                List.of(),
                Map.of(),
                Collections.unmodifiableMap(nodes),
                workflow.links().stream().collect(Collectors.groupingBy(Link::to)),
                new NodeGraph(workflow));
        new LinkCheck(found, ids, problems).check();
        return found.with(problems);
    }

    /** What is wrong with one of the workflow's own parameters, if anything. */
    private static Optional<String> parameterFault(String name, Value value) {
        if (!VARIABLE.matcher(name).matches()) {
            return Optional.of(
                    "needs a name of A–Z, digits and \"_\" that starts with no digit, since scripts get it as a variable");
        }
        if (RESERVED.matcher(name).matches()) {
            return Optional.of("has a name that shells give a meaning to. Choose another.");
        }
        return switch (value) {
            case Value.Text(var text)
            when text.indexOf('\0') >= 0 || text.getBytes(UTF_8).length > MAX_TEXT_BYTES ->
                Optional.of("must be a text of at most " + Wording.count(MAX_TEXT_BYTES, "byte")
                        + ", with no NUL character");
            case Value.Text _, Value.Numeric _, Value.Flag _ -> Optional.empty();
            default -> Optional.of("must be a number, a text, true or false");
        };
    }
}
