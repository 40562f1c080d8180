package io.github.doodleraster.bench;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Renderer;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One whole frame, clear included, into a reused {@link Frame}. */
public class FrameBenchmark extends OnScene {
  @Param("ieee")
  public String gpu;

  private DrawList list;
  private Renderer renderer;
  private Frame frame;

  @Setup
  public void load() throws IOException {
    list = Scenes.load(scene).drawList();
    list = list.withDraws(list.draws().stream().map(this::prepare).toList());
    renderer = Renderer.of(Gpu.named(gpu)).withThreads(threads);
    frame = Frame.of(list.width(), list.height());
  }

  /** The draw that is timed in place of one of the scene's. */
  Draw prepare(Draw draw) {
    return draw;
  }

  @Benchmark
  public Frame frame() {
    renderer.renderInto(list.withTime(nextTime()), frame);
    return frame;
  }
}
