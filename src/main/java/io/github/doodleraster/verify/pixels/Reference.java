package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.raster.plain.ForwardingFragment;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pose.Pose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One way in which a device may have drawn a frame, down to the last bit. */
public final class Reference {
  private static final int MOST_RANGES = 2000;

  private final Pose pose;
  private final Gpu gpu;
  private final ShadingOrder shading;
  private final boolean downward;

  /** Once it has been drawn. */
  private volatile int[] frame;

  /** A pose on a device, which multiplies colours in some order, and may draw {@link #downward}. */
  public Reference(Pose pose, Gpu gpu, ShadingOrder shading, boolean downward) {
    this.pose = pose;
    this.gpu = gpu;
    this.shading = shading;
    this.downward = downward;
  }

  /** What its vertex stages gave. */
  public Pose pose() {
    return pose;
  }

  /** The device. */
  public Gpu gpu() {
    return gpu;
  }

  /** Whether OpenGL draws it upside down, as a layer over Direct3D or Metal does. */
  public boolean downward() {
    return downward;
  }

  /** This reference with window y upward. */
  public Reference upright() {
    return new Reference(pose, gpu, shading, false);
  }

  /** A pose as the reference shader draws it in OpenGL, on the first of its devices. */
  public static Reference usual(Pose pose) {
    return new Reference(pose, pose.gpus().get(0), ShadingOrder.USUAL, false);
  }

  /**
   * The same on each of its devices: through OpenGL with y upward and downward, and through Vulkan.
   */
  static List<Reference> all(Pose pose) {
    List<Reference> all = new ArrayList<>(onEach(pose, false));
    if (pose.vertices().api() == Api.OPENGL) {
      all.addAll(onEach(pose, true));
      all.addAll(onEach(pose.throughVulkan(), false));
    }
    return all;
  }

  /** A pose on each of its devices. */
  public static List<Reference> onEach(Pose pose, boolean downward) {
    return pose.gpus().stream()
        .map(gpu -> new Reference(pose, gpu, ShadingOrder.USUAL, downward))
        .toList();
  }

  /** This way of drawing, in another pose. */
  public Reference with(Pose other) {
    return new Reference(other, gpu, shading, downward);
  }

  Reference with(ShadingOrder order) {
    return new Reference(pose, gpu, order, downward);
  }

  /** The pose's vertices. */
  public Vertices vertices() {
    return pose.vertices();
  }

  /** The draws as the device's rules see them: upside down if y grows downward. */
  public DrawList drawList() {
    DrawList list = vertices().geometry().list();
    List<Draw> draws = new ArrayList<>();
    for (int draw = 0; draw < list.draws().size(); draw++) {
      draws.add(replay(draw, null));
    }
    return list.withDraws(draws);
  }

  /** The frame, top row first. */
  public int[] render() {
    frame = frame == null ? draw() : frame;
    return frame.clone();
  }

  private int[] draw() {
    int[] pixels = Renderer.of(gpu).render(drawList()).rawPixels();
    int width = vertices().geometry().list().width();
    int[] row = new int[width];
    for (int top = 0, bottom = pixels.length - width;
        downward && top < bottom;
        top += width, bottom -= width) {
      System.arraycopy(pixels, top, row, 0, width);
      System.arraycopy(pixels, bottom, pixels, top, width);
      System.arraycopy(row, 0, pixels, bottom, width);
    }
    return pixels;
  }

  /** Up to {@code limit} pixels whose captured value this device cannot give. */
  BitSet unexplained(Observed observed, int limit) {
    int[] pixels = render();
    boolean hasRanges = vertices().geometry().list().colorSpace() == ColorSpace.LINEAR;
    PixelRange ranges = null;
    BitSet wrong = new BitSet();
    for (int y = 0, at = 0, found = 0; y < observed.height() && found < limit; y++) {
      for (int x = 0; x < observed.width() && found < limit; x++, at++) {
        if (observed.admits(x, y, pixels[at])) {
          continue;
        }
        // A range is slow to find, and a frame with so many wrong pixels is not this one anyway.
        boolean mayBeInRange = hasRanges && found < MOST_RANGES;
        ranges = mayBeInRange && ranges == null ? new PixelRange(drawList(), gpu, false) : ranges;
        if (!mayBeInRange || !ranges.holds(x, row(y), observed, y)) {
          wrong.set(at);
          found++;
        }
      }
    }
    return wrong;
  }

  /**
   * Whether this reference, or else one in any shading order, may give one captured pixel. Only the
   * triangles near it are set up.
   */
  boolean gives(Observed observed, int x, int y, boolean anyShadingOrder) {
    Geometry geometry = vertices().geometry();
    Map<Integer, List<Integer>> near = new LinkedHashMap<>();
    for (int t : vertices().trianglesNear(x, y, 1)) {
      near.computeIfAbsent(geometry.drawOf(t), draw -> new ArrayList<>()).add(t);
    }
    List<Draw> draws = new ArrayList<>();
    near.forEach(
        (draw, some) ->
            draws.add(replay(draw, some.stream().allMatch(this::standsAlone) ? some : null)));
    return new PixelRange(geometry.list().withDraws(draws), gpu, anyShadingOrder)
        .holds(x, row(y), observed, y);
  }

  /**
   * False if a triangle may be clipped or be half of an upright rectangle, and so need its draw.
   */
  private boolean standsAlone(int triangle) {
    boolean[] upright = new boolean[2];
    for (int corner = 0; corner < 3; corner++) {
      int from = vertices().geometry().corner(triangle, corner);
      int to = vertices().geometry().corner(triangle, (corner + 1) % 3);
      for (int slot = Slots.X; slot <= Slots.Z; slot++) {
        float value = vertices().get(from, slot);
        boolean mayBeNear = slot == Slots.Z && vertices().api() == Api.VULKAN && value <= 0;
        if (mayBeNear || !(Math.abs(value) < vertices().get(from, Slots.W))) {
          return false;
        }
      }
      for (int axis = 0; axis < 2; axis++) {
        upright[axis] |=
            Math.abs(vertices().picture(from, axis) - vertices().picture(to, axis)) < 0.01f;
      }
    }
    return !(upright[0] && upright[1]);
  }

  /** The row of {@link #drawList}'s frame that is this row of the picture, and the reverse. */
  public int row(int y) {
    return downward ? vertices().geometry().list().height() - 1 - y : y;
  }

  /** A draw, or some of its triangles, with a vertex stage that looks its results up. */
  private Draw replay(int number, List<Integer> triangles) {
    Geometry geometry = vertices().geometry();
    Draw draw = geometry.list().draws().get(number);
    int first = geometry.firstVertex(number);
    Mesh mesh = draw.mesh();
    int[] kept = triangles == null ? null : new int[3 * triangles.size()];
    if (kept != null) {
      Arrays.setAll(kept, i -> geometry.corner(triangles.get(i / 3), i % 3) - first);
      int[] inOrder = IntStream.range(0, kept.length).toArray();
      mesh = Mesh.of(new float[3 * kept.length], new float[2 * kept.length], inOrder);
    }
    VertexStage lookUp =
        (vertex, arithmetic) -> {
          int index = kept == null ? vertex.index : kept[vertex.index];
          vertices().read(first + index, vertex);
          vertex.y = downward ? -vertex.y : vertex.y;
          shading.color(draw, index, vertex);
        };
    FragmentStage stage = shading.stage(draw);
    boolean seesRows = downward && !(draw.fragmentStage() instanceof Shading);
    return draw.withMesh(mesh)
        .withVertexStage(lookUp)
        .withFragmentStage(seesRows ? (f, g) -> stage.shade(turned(f), g) : stage);
  }

  /** A fragment with its row in the picture. */
  private Fragment turned(Fragment drawn) {
    return new ForwardingFragment(drawn) {
      @Override
      public int y() {
        return row(drawn.y());
      }
    };
  }

  /** Every choice, in words. */
  public String spelling() {
    return Stream.of(
            pose.spelling(),
            shading.toString(),
            "window y " + (downward || gpu.api() == Api.VULKAN ? "down" : "up"))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }
}
