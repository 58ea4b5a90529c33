package dev.windlass.engine.questions;

import dev.windlass.model.site.Question;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** The clients that have offered to ask their user. Answers pass through, and are kept nowhere. */
public final class Questions {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final List<Attendant> attendants = new CopyOnWriteArrayList<>();
    private final Map<String, CompletableFuture<Optional<String>>> open = new ConcurrentHashMap<>();
    private final AtomicLong arrivals = new AtomicLong();
    private volatile String agentSocket = System.getenv().getOrDefault("SSH_AUTH_SOCK", "");

    public record Asked(String id, Question question) {}

    /** One client, for as long as it listens. */
    public final class Attendant implements AutoCloseable {
        private final BlockingQueue<Asked> inbox = new LinkedBlockingQueue<>();
        private final CompletableFuture<Optional<String>> gone = new CompletableFuture<>();

        public Asked next() throws InterruptedException {
            return inbox.take();
        }

        @Override
        public void close() {
            attendants.remove(this);
            gone.complete(Optional.empty());
        }
    }

    /** A client's SSH agent is likelier to be alive than that of the client which started the engine. */
    public Attendant attend(String clientsAgent, boolean canAsk) {
        var attendant = new Attendant();
        if (canAsk) {
            attendants.add(attendant);
        }
        if (!clientsAgent.isEmpty()) {
            agentSocket = clientsAgent;
        }
        arrivals.incrementAndGet();
        return attendant;
    }

    public String agentSocket() {
        return agentSocket;
    }

    /** Grows whenever a client comes, which makes a refused login worth another try. */
    public long arrivals() {
        return arrivals.get();
    }

    /** Asks the client that came last. Empty if there is none, or its user declines. */
    public Optional<String> ask(Question question) {
        List<Attendant> present = List.copyOf(attendants);
        if (present.isEmpty()) {
            return Optional.empty();
        }
        var asked = new Asked(UUID.randomUUID().toString(), question);
        var answer = new CompletableFuture<Optional<String>>();
        open.put(asked.id(), answer);
        try {
            present.getLast().inbox.add(asked);
            return answer.completeOnTimeout(Optional.empty(), PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .applyToEither(present.getLast().gone, given -> given)
                    .join();
        } finally {
            open.remove(asked.id());
        }
    }

    public void answer(String id, Optional<String> answer) {
        Optional.ofNullable(open.get(id)).ifPresent(waiting -> waiting.complete(answer));
    }
}
