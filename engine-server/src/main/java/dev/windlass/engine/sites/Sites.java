package dev.windlass.engine.sites;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.engine.artifacts.ArtifactStore;
import dev.windlass.engine.questions.Questions;
import dev.windlass.engine.transport.LocalTransport;
import dev.windlass.engine.transport.Transport;
import dev.windlass.engine.transport.ssh.SshTransport;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.files.AtomicFile;
import dev.windlass.model.site.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** One owner's sites. Each has a folder here, with its settings and what is remembered of it. */
public final class Sites {
    private static final System.Logger LOG = System.getLogger(Sites.class.getName());
    private static final String SETTINGS = "site.json";

    private final Path folder;
    private final ArtifactStore store;
    private final Questions questions;
    private final SiteCheck check;
    private final Map<String, OpenSite> open = new ConcurrentSkipListMap<>();

    /** The connection of the last check, so that saving those settings needs no second login. */
    private final AtomicReference<Optional<Trial>> trial = new AtomicReference<>(Optional.empty());

    private record Trial(Site site, Transport transport) {}

    public Sites(Path folder, ArtifactStore store, Questions questions, SiteCheck check) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.store = store;
        this.questions = questions;
        this.check = check;
        try (Stream<Path> notes = Files.list(folder)) {
            for (Path file : notes.map(each -> each.resolve(SETTINGS))
                    .filter(Files::exists)
                    .toList()) {
                try {
                    Site site = Site.parse(Files.readString(file));
                    add(site, connect(site));
                } catch (BadInputException e) {
                    LOG.log(System.Logger.Level.WARNING, Wording.cause(e.in(file)));
                }
            }
        }
    }

    public List<OpenSite> all() {
        return List.copyOf(open.values());
    }

    public OpenSite get(String name) {
        return Optional.ofNullable(open.get(name))
                .orElseThrow(() -> new BadInputException("There is no site \"" + name + "\". "
                        + (open.isEmpty()
                                ? "Add it with \"windlass site add\"."
                                : Wording.alternatives(name, open.keySet()))));
    }

    private Transport connect(Site site) {
        return site.ssh().isEmpty()
                ? new LocalTransport(System.getenv(), site.setup())
                : new SshTransport(site, questions);
    }

    private static boolean sameWay(Site one, Site other) {
        return List.of(one.name(), one.ssh(), one.sshConfig(), one.setup())
                .equals(List.of(other.name(), other.ssh(), other.sshConfig(), other.setup()));
    }

    private Optional<Transport> inUse(Site site) {
        return Optional.ofNullable(open.get(site.name()))
                .filter(known -> sameWay(known.settings(), site))
                .map(OpenSite::transport);
    }

    private Transport takeTrial(Site site) {
        Optional<Trial> last = trial.getAndSet(Optional.empty());
        if (last.isPresent() && sameWay(last.get().site(), site)) {
            return last.get().transport();
        }
        last.ifPresent(other -> other.transport().close());
        return connect(site);
    }

    public SiteCheck.Result check(Site site) throws InterruptedException {
        check.refuseUnknownSolvers(site);
        Optional<Transport> inUse = inUse(site);
        if (inUse.isPresent()) {
            return check.check(site, inUse.get());
        }
        Transport transport = takeTrial(site);
        try {
            return check.check(site, transport);
        } finally {
            trial.getAndSet(Optional.of(new Trial(site, transport)))
                    .ifPresent(other -> other.transport().close());
        }
    }

    /** Adds or replaces a site if it passes its check. No run may be using it. */
    public SiteCheck.Result save(Site given) throws IOException, InterruptedException {
        SiteCheck.Result result = check(given);
        if (result.usable()) {
            Site site = result.site();
            Path notes = Files.createDirectories(folder.resolve(site.name()));
            AtomicFile.write(
                    notes.resolve(SETTINGS), out -> out.write(site.json().getBytes(UTF_8)));
            Survey survey =
                    add(site, inUse(site).orElseGet(() -> takeTrial(site))).survey(true);
            var _ = survey.capacity();
            survey.takeStock();
        }
        return result;
    }

    private synchronized OpenSite add(Site site, Transport transport) throws IOException {
        var added = new OpenSite(site, transport, engineId(), folder.resolve(site.name()), store);
        OpenSite replaced = open.put(site.name(), added);
        if (replaced != null && replaced.transport().equals(transport)) {
            replaced.board().close();
        } else if (replaced != null) {
            replaced.close();
        }
        added.board().finishLeftovers();
        return added;
    }

    private String engineId() throws IOException {
        Path file = folder.resolve(".id");
        if (!Files.exists(file)) {
            String id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
            AtomicFile.write(file, out -> out.write(id.getBytes(UTF_8)));
        }
        return Files.readString(file);
    }

    /** Its files stay there, and are found again by a site with the same name and work folder. Gives their place. */
    public synchronized String remove(String name) throws IOException {
        OpenSite site = get(name);
        Files.delete(folder.resolve(name, SETTINGS));
        open.remove(name);
        site.close();
        return site.address(site.layout().root());
    }
}
