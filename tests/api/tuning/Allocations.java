import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Prints the bytes that 1,000 solves allocate. Run it with -Xint, so that no allocation is optimised away. */
public class Allocations {
  public static void main(String[] args) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Aimer solver = new Aimer();
    long allocated = 0;
    // The first round loads the classes.
    for (int round = 0; round < 2; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 1000; i++) solver.solveRobotRelative(0, 0, i, 1, 0.5, 0.2, 3, 1);
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }
    System.out.println(allocated);
  }
}
