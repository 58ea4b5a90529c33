package dev.windlass.engine.journal;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Lets watchers sleep until the journal has changed. They read it themselves, so a slow one holds nobody up. */
public final class Commits {
    private long count;

    /** Read this before reading the journal, and hand it to {@link #awaitAfter} if there was nothing new. */
    public synchronized long count() {
        return count;
    }

    public synchronized void announce() {
        count++;
        notifyAll();
    }

    /** Returns at the next commit, or after the time given. */
    public synchronized void awaitAfter(long seen, Duration most) throws InterruptedException {
        long deadline = System.nanoTime() + most.toNanos();
        while (count == seen && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }
}
