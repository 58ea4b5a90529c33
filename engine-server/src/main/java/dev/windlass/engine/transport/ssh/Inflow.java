package dev.windlass.engine.transport.ssh;

import com.jcraft.jsch.Channel;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * What arrives on a channel. JSch's own pipe breaks when the thread that last read it has ended, and a writer that
 * finds it full sleeps for up to a second.
 */
final class Inflow extends InputStream {
    private final BlockingQueue<ByteBuffer> packets = new LinkedBlockingQueue<>();
    private ByteBuffer current = ByteBuffer.allocate(0);
    private boolean ended;

    /** Call it before the channel is connected. Whoever reads it asks for only as much as it can hold. */
    Inflow(Channel channel) {
        channel.setOutputStream(new OutputStream() {
            @Override
            public void write(int one) {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                if (length > 0) {
                    packets.add(ByteBuffer.wrap(Arrays.copyOfRange(bytes, offset, offset + length)));
                }
            }

            @Override
            public void close() {
                packets.add(ByteBuffer.allocate(0));
            }
        });
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!current.hasRemaining() && !ended) {
            try {
                current = packets.take();
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            }
            ended = !current.hasRemaining();
        }
        int count = Math.min(length, current.remaining());
        current.get(into, offset, count);
        return ended ? -1 : count;
    }
}
