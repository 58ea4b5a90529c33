package dev.windlass.engine.transport.ssh;

import com.jcraft.jsch.AgentIdentityRepository;
import com.jcraft.jsch.AgentProxyException;
import com.jcraft.jsch.Identity;
import com.jcraft.jsch.IdentityRepository;
import com.jcraft.jsch.JSch;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.SSHAgentConnector;
import dev.windlass.model.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Vector;
import java.util.stream.Stream;

/** The agent's keys and then those in files. Unlike JSch's own list, it never hands a key to the agent. */
@SuppressWarnings("JdkObsolete")
final class Identities implements IdentityRepository {
    private static final System.Logger LOG = System.getLogger(Identities.class.getName());

    private final List<Identity> keys = new ArrayList<>();

    Identities(HostConfig config, String usualAgent) {
        var loader = new JSch();
        for (Path file : config.files("identityfile")) {
            try {
                if (Files.exists(file)) {
                    loader.addIdentity(file.toString());
                }
            } catch (JSchException e) {
                LOG.log(System.Logger.Level.INFO, "Passing over the key " + file + ": " + Wording.cause(e));
            }
        }
        List<Identity> inFiles = loader.getIdentityRepository().getIdentities();
        for (Identity held : inAgent(config, usualAgent)) {
            if (config.isOff("identitiesonly") || isNamed(held, inFiles, config)) {
                keys.add(held);
            }
        }
        keys.addAll(inFiles);
    }

    /** IdentityFile may name just the public half of a key that the agent holds. */
    private static boolean isNamed(Identity held, List<Identity> inFiles, HostConfig config) {
        byte[] key = held.getPublicKeyBlob();
        return inFiles.stream().anyMatch(each -> Arrays.equals(each.getPublicKeyBlob(), key))
                || config.files("identityfile").stream()
                        .flatMap(file -> Stream.of(file, Path.of(file + ".pub")))
                        .anyMatch(file -> holds(file, Base64.getEncoder().encodeToString(key)));
    }

    private static boolean holds(Path file, String text) {
        try {
            return Files.readString(file).contains(text);
        } catch (IOException absent) {
            return false;
        }
    }

    private static List<Identity> inAgent(HostConfig config, String usual) {
        String socket = switch (config.get("identityagent")) {
            case "", "SSH_AUTH_SOCK", "$SSH_AUTH_SOCK" -> usual;
            case "none" -> "";
            default -> config.files("identityagent").getFirst().toString();
        };
        try {
            return socket.isEmpty()
                    ? List.of()
                    : new AgentIdentityRepository(new SSHAgentConnector(Path.of(socket))).getIdentities();
        } catch (AgentProxyException e) {
            LOG.log(System.Logger.Level.INFO, "Passing over the SSH agent: " + Wording.cause(e));
            return List.of();
        }
    }

    @Override
    public Vector<Identity> getIdentities() {
        return new Vector<>(keys);
    }

    @Override
    public String getName() {
        return "Windlass";
    }

    @Override
    public int getStatus() {
        return RUNNING;
    }

    @Override
    public boolean add(byte[] identity) {
        return false;
    }

    @Override
    public boolean remove(byte[] blob) {
        return false;
    }

    @Override
    public void removeAll() {}
}
