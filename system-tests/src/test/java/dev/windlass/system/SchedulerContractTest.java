package dev.windlass.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.windlass.engine.batch.Allocation;
import dev.windlass.engine.batch.BatchScheduler;
import dev.windlass.engine.batch.Capacity;
import dev.windlass.engine.batch.Job;
import dev.windlass.engine.batch.host.PlainHost;
import dev.windlass.engine.batch.slurm.Slurm;
import dev.windlass.engine.questions.Questions;
import dev.windlass.engine.transport.Transport;
import dev.windlass.engine.transport.ssh.SshTransport;
import dev.windlass.model.site.Site;
import dev.windlass.model.workflow.Resources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every scheduler does. */
@ParameterizedClass
@ValueSource(strings = {"slurm", "host"})
class SchedulerContractTest {
    @RegisterExtension
    static final Cluster CLUSTER = new Cluster();

    private final Site site;
    private final Transport transport;
    private final BatchScheduler scheduler;

    @TempDir
    Path folder;

    SchedulerContractTest(String type) {
        site = TransportContractTest.site(CLUSTER, type);
        transport = new SshTransport(site, new Questions());
        scheduler = type.equals("slurm") ? new Slurm(site, transport) : new PlainHost(site, transport);
    }

    @AfterEach
    void close() {
        transport.close();
    }

    private String submit(String body, int count) throws Exception {
        Allocation allocation = scheduler.capacity().fit(site, 1, Resources.NONE);
        scheduler.rehearse(allocation);
        Path script = Files.writeString(
                Files.createDirectory(folder.resolve("it's 中")).resolve("job.sh"),
                "#!/bin/bash\n" + scheduler.directives(allocation) + "echo " + scheduler.ownId() + "\n" + body);
        assertThat(scheduler.submit(script.toString(), "contract", count)).isEqualTo(count);
        return script.toString();
    }

    private List<Job> alive(String script) throws Exception {
        return scheduler.jobs().stream()
                .filter(job -> job.script().equals(script) && !job.state().hasEnded())
                .toList();
    }

    private List<Job> awaitAll(String script, Job.State state) {
        return await().until(() -> alive(script), jobs -> jobs.stream().allMatch(job -> job.state() == state));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void jobsAreListedAtOnceUnderTheIdsThatTheyKnowThemselvesBy(int count) throws Exception {
        String script = submit("until [ -e " + folder + "/go ]; do sleep 0.1; done", count);
        assertThat(alive(script)).hasSize(count);
        for (Job job : awaitAll(script, Job.State.RUNNING)) {
            Path output = Path.of(script + "." + job.id() + ".out");
            await().untilAsserted(() -> assertThat(output).hasContent(job.id()));
        }
        assertThat(scheduler.load().queue()).hasSizeGreaterThanOrEqualTo(count);
        Files.createFile(folder.resolve("go"));
        await().until(() -> alive(script).isEmpty());
    }

    @Test
    void aJobIsSuspendedResumedAndCancelledWithItsChildren() throws Exception {
        Path pid = folder.resolve("pid");
        String script = submit("sleep 300 & echo $! > " + pid + "; wait", 1);
        await().until(() -> pid.toFile().length() > 0);
        long child = Long.parseLong(Product.read(pid).strip());

        scheduler.suspend(awaitAll(script, Job.State.RUNNING));
        await().until(() -> Product.isStopped(child));
        scheduler.resume(awaitAll(script, Job.State.SUSPENDED));
        await().until(() -> !Product.isStopped(child));
        scheduler.cancel(awaitAll(script, Job.State.RUNNING));
        await().until(() -> alive(script).isEmpty() && !Product.isRunning(child));
    }

    @Test
    void whatItCanNeverGiveIsRefused() throws Exception {
        Capacity capacity = scheduler.capacity();
        assertThatThrownBy(() -> capacity.fit(site, 100_000, Resources.NONE)).hasMessageContaining("cores");
    }
}
