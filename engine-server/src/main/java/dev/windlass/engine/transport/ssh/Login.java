package dev.windlass.engine.transport.ssh;

import static java.util.Objects.requireNonNull;

import com.jcraft.jsch.JSch;
import com.jcraft.jsch.JSchChangedHostKeyException;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.JSchHostKeyException;
import com.jcraft.jsch.JSchUnknownHostKeyException;
import com.jcraft.jsch.Session;
import dev.windlass.engine.questions.Questions;
import dev.windlass.engine.transport.UnreachableException;
import dev.windlass.model.Wording;
import dev.windlass.model.site.Question;
import dev.windlass.model.site.Site;
import java.io.IOException;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Logs in to a site, by way of its jump hosts. A network that fails throws {@link UnreachableException}; a refusal,
 * which trying again would not mend, throws any other {@link IOException}.
 */
record Login(Site site, Questions questions) {
    static final int TIMEOUT_MILLIS = 20_000;

    /** What JSch calls each host when it checks the key, having been given only that host's keys. */
    static final String KEY_NAME = "host";

    private static final int MOST_JUMPS = 8;

    Session open() throws IOException {
        HostConfig config = HostConfig.resolve(site.sshConfig(), site.ssh());
        return open(config, config.jumps(), 0);
    }

    private Session open(HostConfig config, List<HostConfig> jumps, int depth) throws IOException {
        if (depth > MOST_JUMPS) {
            throw new IOException("its jump hosts lead in a circle");
        }
        var known = new KnownKeys(config);
        var prompts = new Prompts(
                Integer.parseInt(config.get("numberofpasswordprompts")),
                (kind, text) -> config.isOff("batchmode")
                        ? questions.ask(new Question(site.name(), kind, text))
                        : Optional.empty());
        // Twice, if the host's key has to be accepted first.
        while (true) {
            var jsch = new JSch();
            Session session = null;
            try {
                jsch.setKnownHosts(known.lines());
                session = jsch.getSession(config.get("user"), config.host(), config.port());
                configure(session, config, prompts);
                connect(session, tunnel(config, jumps, depth));
                return session;
            } catch (JSchUnknownHostKeyException | JSchChangedHostKeyException e) {
                var key = requireNonNull(session).getHostKey();
                known.admit(
                        key,
                        key.getFingerPrint(jsch),
                        text -> config.isOff("batchmode")
                                && questions
                                        .ask(new Question(site.name(), Question.Kind.CONFIRM, text))
                                        .equals(Optional.of("yes")));
            } catch (JSchException e) {
                throw explained(e, config, prompts);
            }
        }
    }

    private Optional<Tunnel> tunnel(HostConfig config, List<HostConfig> jumps, int depth)
            throws IOException, JSchException {
        if (jumps.isEmpty()) {
            String command = config.get("proxycommand");
            return command.isEmpty() ? Optional.empty() : Optional.of(Tunnel.command(config.expand(command)));
        }
        HostConfig last = jumps.getLast();
        List<HostConfig> before = jumps.size() > 1 ? jumps.subList(0, jumps.size() - 1) : last.jumps();
        return Optional.of(Tunnel.through(open(last, before, depth + 1), config));
    }

    private void configure(Session session, HostConfig config, Prompts prompts) throws JSchException {
        session.setHostKeyAlias(KEY_NAME);
        session.setConfig("StrictHostKeyChecking", "yes");

        String preferred = config.get("preferredauthentications");
        session.setConfig(
                "PreferredAuthentications",
                Stream.of((preferred.isEmpty() ? "publickey,keyboard-interactive,password" : preferred).split(","))
                        .filter(method -> switch (method) {
                            case "publickey" -> !config.isOff("pubkeyauthentication");
                            case "keyboard-interactive" -> !config.isOff("kbdinteractiveauthentication");
                            case "password" -> !config.isOff("passwordauthentication");
                            default -> false;
                        })
                        .collect(Collectors.joining(",")));
        session.setIdentityRepository(new Identities(config, questions.agentSocket()));
        session.setUserInfo(prompts);
        session.setDaemonThread(true);
        int given = Integer.parseInt(config.get("serveraliveinterval"));
        session.setServerAliveInterval(1000 * (given > 0 ? Math.min(given, 3600) : 15));
        session.setServerAliveCountMax(Integer.parseInt(config.get("serveralivecountmax")));
    }

    private static void connect(Session session, Optional<Tunnel> tunnel) throws JSchException {
        tunnel.ifPresent(way -> {
            session.setProxy(way);
            // JSch times only a socket out.
            CompletableFuture.delayedExecutor(TIMEOUT_MILLIS, TimeUnit.MILLISECONDS)
                    .execute(() -> {
                        if (session.getHostKey() == null) {
                            way.close();
                        }
                    });
        });
        session.connect(TIMEOUT_MILLIS);
    }

    private IOException explained(JSchException e, HostConfig config, Prompts prompts) {
        String who = config.get("user") + "@" + config.host();
        String said = Wording.cause(e.getCause() instanceof IOException cause ? cause : e);
        if (!prompts.unanswered().isEmpty()) {
            return new IOException(
                    "nobody answered \"" + prompts.unanswered() + "\". Log in with \"windlass site test " + site.name()
                            + "\" on a terminal, or in the desktop",
                    e);
        }
        if (said.startsWith("Auth ") || said.contains("authentication failures")) {
            return new IOException(
                    who + " refused the login. Check that \"ssh " + site.ssh() + "\" works (" + said + ")", e);
        }
        if (e instanceof JSchHostKeyException) {
            return new IOException("the host key of " + config.keyName() + " is revoked or not valid: " + said, e);
        }
        return new UnreachableException(
                e.getCause() instanceof UnknownHostException
                        ? "there is no host called " + config.host()
                        : config.host() + " port " + config.port() + " does not answer (" + said + ")",
                e);
    }
}
