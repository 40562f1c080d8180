package io.github.doodleraster.raster;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Feature;
import io.github.doodleraster.gpu.rules.FloatArithmetic;
import io.github.doodleraster.gpu.rules.ForwardingArithmetic;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.SpecialFunction;
import io.github.doodleraster.raster.geometry.VertexLoop;
import io.github.doodleraster.raster.pipeline.TexelGrid;
import io.github.doodleraster.raster.pipeline.Uploads;
import io.github.doodleraster.raster.tiles.TileRenderer;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Draws frames as one device does. It is immutable, safe to share between threads, and needs no
 * closing. A frame's bytes depend on its draw list and the profile, and on nothing else.
 */
public final class Renderer {
  private static final int MAX_THREADS = 256;

  private static final Uploads UPLOADS =
      new Uploads() {
        @Override
        public int[] indices(Mesh mesh) {
          return mesh.indices;
        }

        @Override
        public TexelGrid grid(Texture texture) {
          return texture.grid();
        }
      };

  private final Profile profile;
  private final int threads;

  private Renderer(Profile profile, int threads) {
    this.profile = profile;
    this.threads = threads;
  }

  /** A renderer for this profile that uses every core. */
  public static Renderer of(Gpu gpu) {
    return new Renderer(
        Profile.of(gpu), Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
  }

  /** This renderer on from 1 to 256 threads, the caller's included. */
  public Renderer withThreads(int threads) {
    return new Renderer(profile, Require.between("threads", threads, 1, MAX_THREADS));
  }

  public Gpu gpu() {
    return profile;
  }

  /**
   * Whether this profile gives its device's own bytes in every state that these draws use, and in
   * every function that their stages call. If not, it comes close, and a frame that differs from it
   * may still be right. It draws the frame to find out. A stage of your own is taken to compute as
   * its shader does.
   */
  public boolean isExact(DrawList list) {
    Set<Feature> used = EnumSet.noneOf(Feature.class);
    if (Require.present("list", list).samples() > 1) {
      used.add(Feature.MULTISAMPLING);
    }
    for (Draw draw : list.draws()) {
      Texture texture = draw.texture();
      if (!texture.pass().map(this::isExact).orElse(true)) {
        return false;
      }
      if (texture.mipmaps()) {
        used.add(
            Integer.bitCount(texture.width() * texture.height()) == 1
                ? Feature.MIPMAPS
                : Feature.NPOT_MIPMAPS);
      }
      if (texture.mipmaps() && texture.isSrgb(list.colorSpace())) {
        used.add(Feature.SRGB_MIPMAPS);
      }
      if (texture.minFilter() != texture.filter()) {
        used.add(Feature.MIN_FILTER);
      }
      if (list.samples() > 1 && !draw.scissor().equals(Scissor.NONE)) {
        used.add(Feature.MULTISAMPLED_SCISSOR);
      }
    }
    return Collections.disjoint(used, profile.inexact()) && !callsInexact(list);
  }

  private boolean callsInexact(DrawList list) {
    Set<SpecialFunction> inexact = ((FloatArithmetic) profile.arithmetic()).inexact();
    AtomicBoolean calls = new AtomicBoolean();
    Arithmetic watched =
        new ForwardingArithmetic(profile.arithmetic()) {
          @Override
          protected float special(SpecialFunction function, float first, float second) {
            if (inexact.contains(function)) {
              calls.set(true);
            }
            return super.special(function, first, second);
          }
        };
    if (!inexact.isEmpty()) {
      new Renderer(profile.with(watched), threads).render(list);
    }
    return calls.get();
  }

  /** Draws a new frame. What a stage throws, on whichever thread, is thrown from here. */
  public Frame render(DrawList list) {
    Frame frame = Frame.of(Require.present("list", list).width(), list.height());
    renderInto(list, frame);
    return frame;
  }

  /** Clears a frame of the list's size and draws into it, which allocates next to nothing. */
  public void renderInto(DrawList list, Frame frame) {
    Require.present("list", list);
    if (Require.present("frame", frame).width() != list.width()
        || frame.height() != list.height()) {
      throw Require.refusal(
          "the frame",
          list.width() + " x " + list.height() + " like the draw list",
          frame.width() + " x " + frame.height());
    }
    frame.colorSpace = list.colorSpace();
    TileRenderer.render(list, profile, threads, UPLOADS, frame.pixels);
  }

  /** What the vertex stages give for {@code gl_Position}: four floats a vertex, in draw order. */
  public float[] clipPositions(DrawList list) {
    int count = 0;
    for (Draw draw : Require.present("list", list).draws()) {
      count += draw.mesh().vertexCount();
    }
    float[] positions = new float[4 * count];
    VertexLoop loop = new VertexLoop(profile.arithmetic(), list.time());
    int at = 0;
    for (Draw draw : list.draws()) {
      loop.shade(draw, 0, draw.mesh().vertexCount(), positions, at, 4);
      at += 4 * draw.mesh().vertexCount();
    }
    return positions;
  }

  @Override
  public String toString() {
    return "Renderer[" + profile + ", threads=" + threads + "]";
  }
}
