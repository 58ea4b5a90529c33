package dev.windlass.client.engine;

import dev.windlass.api.v1.JobScriptRequest;
import dev.windlass.api.v1.ListSitesRequest;
import dev.windlass.api.v1.RemoveSiteRequest;
import dev.windlass.api.v1.SiteName;
import dev.windlass.api.v1.SiteReport;
import dev.windlass.api.v1.SiteSettings;
import dev.windlass.api.v1.SitesGrpc;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.artifact.Naming;
import dev.windlass.model.run.Finding;
import dev.windlass.model.site.Bash;
import dev.windlass.model.site.Site;
import dev.windlass.model.site.SiteLoad;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds, checks and looks at sites. Every method blocks. */
public final class Sites {
    private final EngineConnection engine;

    /** {@code usable} is whether all is well but, perhaps, for solvers. */
    public record Checked(boolean usable, List<Finding> findings) {}

    public Sites(EngineConnection engine) {
        this.engine = engine;
    }

    public List<Site> all() {
        return call(sites -> sites.listSites(ListSitesRequest.getDefaultInstance())).getSitesList().stream()
                .map(settings -> Site.parse(settings.getJson()))
                .toList();
    }

    public Site get(String name) {
        List<Site> all = all();
        return all.stream()
                .filter(site -> site.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no site \"" + name + "\". "
                        + Wording.alternatives(
                                name, all.stream().map(Site::name).toList())));
    }

    public Checked check(Site site) {
        return checked(call(sites -> sites.checkSite(settings(site))));
    }

    /** Saves it only if it is usable. */
    public Checked save(Site site) {
        return checked(call(sites -> sites.saveSite(settings(site))));
    }

    /**
     * The engine runs in another folder and another environment. So paths on this machine are made whole, and a scheduler
     * here is found as this process finds it.
     */
    private static SiteSettings settings(Site given) {
        Site site = given;
        if (!site.sshConfig().isEmpty()) {
            site = site.with("sshConfig", Value.of(whole(site.sshConfig())));
        }
        if (site.ssh().isEmpty()) {
            site = site.with("workdir", Value.of(whole(site.workdir())));
        }
        if (site.ssh().isEmpty() && !site.setup().script().contains("export PATH=")) {
            site = site.with(
                    "setup",
                    Value.of(Stream.of("PATH", "SLURM_CONF")
                                    .filter(System.getenv()::containsKey)
                                    .map(name -> "export " + name + "=" + Bash.quote(System.getenv(name)) + "\n")
                                    .collect(Collectors.joining())
                            + site.setup().script()));
        }
        return SiteSettings.newBuilder().setJson(site.json()).build();
    }

    private static String whole(String path) {
        return Path.of(path.replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home"))))
                .toAbsolutePath()
                .toString();
    }

    private static Checked checked(SiteReport report) {
        return new Checked(report.getUsable(), Messages.findings(report.getFindingsList()));
    }

    /** Gives the folder in which its files stay. */
    public String remove(String name, boolean force) {
        return call(sites -> sites.removeSite(RemoveSiteRequest.newBuilder()
                        .setName(name)
                        .setForce(force)
                        .build()))
                .getFolder();
    }

    public SiteLoad load(String name) {
        var load =
                call(sites -> sites.getLoad(SiteName.newBuilder().setName(name).build()));
        return new SiteLoad(
                load.getNodesList().stream()
                        .map(node -> new SiteLoad.Machine(
                                node.getName(),
                                List.copyOf(node.getPartitionsList()),
                                node.getState(),
                                node.getCpus(),
                                node.getBusyCpus(),
                                node.getGpus(),
                                node.getBusyGpus(),
                                node.getMegabytes()))
                        .toList(),
                load.getQueueList().stream()
                        .map(job -> new SiteLoad.Queued(
                                job.getId(),
                                job.getUser(),
                                job.getName(),
                                job.getPartition(),
                                job.getState(),
                                job.getCpus(),
                                job.getTime(),
                                job.getWhere()))
                        .toList());
    }

    public String script(Submission submission, String node) throws IOException {
        var request = JobScriptRequest.newBuilder()
                .setRun(Messages.request(submission, submission.inputs(new Naming())))
                .setNode(node)
                .build();
        return call(sites -> sites.getJobScript(request)).getText();
    }

    private <T> T call(Function<SitesGrpc.SitesBlockingStub, T> call) {
        return engine.call(channel -> call.apply(SitesGrpc.newBlockingStub(channel)));
    }
}
