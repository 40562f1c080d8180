package io.github.doodleraster.verify.check;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Lazy;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Tile;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One way in which a device may have drawn a frame, down to the last bit. */
public final class Reference {
  /** A range is slow to find, and a frame with so many wrong pixels is not this one anyway. */
  private static final int MOST_RANGES = 500;

  private final Pose pose;
  private final Gpu gpu;
  private final boolean downward;

  /** Once it has been drawn. */
  private volatile int[] frame;

  private Reference(Pose pose, Gpu gpu, boolean downward) {
    this.pose = pose;
    this.gpu = gpu;
    this.downward = downward;
  }

  public Pose pose() {
    return pose;
  }

  public Gpu gpu() {
    return gpu;
  }

  /** Whether OpenGL draws it upside down, as a layer over Direct3D or Metal does. */
  public boolean downward() {
    return downward;
  }

  /** A pose as the reference shader draws it in OpenGL, on the first of its devices. */
  public static Reference usual(Pose pose) {
    return usual(pose, pose.gpus().get(0));
  }

  public static Reference usual(Pose pose, Gpu gpu) {
    return new Reference(pose, gpu, false);
  }

  /** A pose on each of its devices: through OpenGL with y up and down, and through Vulkan. */
  static List<Reference> all(Pose pose) {
    List<Reference> all = new ArrayList<>(onEach(pose, false));
    if (pose.vertices().api() == Api.OPENGL) {
      all.addAll(onEach(pose, true));
      all.addAll(onEach(pose.throughVulkan(), false));
    }
    return all;
  }

  /** A pose on each of its devices, with no depth buffer and with one. */
  public static List<Reference> onEach(Pose pose, boolean downward) {
    return Stream.concat(
            pose.gpus().stream(),
            pose.gpus().stream().flatMap(gpu -> Profile.of(gpu).withDepthBuffer().stream()))
        .map(gpu -> new Reference(pose, gpu, downward))
        .toList();
  }

  public Reference with(Pose other) {
    return new Reference(other, gpu, downward);
  }

  /** Other draws, on its device and in its evaluation. */
  public Reference of(DrawList other) {
    return with(pose.of(other));
  }

  /** Its pose on its device, with y upward. */
  public Reference plain() {
    return usual(pose, gpu);
  }

  public Vertices vertices() {
    return pose.vertices();
  }

  /** The draws as the device's rules see them: upside down if y grows downward. */
  public DrawList drawList() {
    return list()
        .withDraws(IntStream.range(0, list().draws().size()).mapToObj(this::replay).toList());
  }

  private DrawList list() {
    return vertices().geometry().list();
  }

  /** The frame, top row first. It is shared, and must not be changed. */
  public int[] render() {
    frame = frame == null ? draw() : frame;
    return frame;
  }

  private int[] draw() {
    int[] drawn = Painter.draw(drawList(), gpu);
    int[] upright = downward ? new int[drawn.length] : drawn;
    for (int y = 0, width = list().width(); downward && y < list().height(); y++) {
      System.arraycopy(drawn, row(y) * width, upright, y * width, width);
    }
    return upright;
  }

  /**
   * Tells whether the device may give the pixels of one pass over the frame. After {@link
   * #MOST_RANGES} that it cannot, it says no to all.
   */
  IntPredicate frameTest(Observed observed) {
    Supplier<PixelRange> ranges = new Lazy<>(() -> new PixelRange(drawList(), this));
    int[] wrong = {0};
    return at -> {
      boolean isAllowed = wrong[0] < MOST_RANGES && ranges.get().allows(observed, at);
      wrong[0] += isAllowed ? 0 : 1;
      return isAllowed;
    };
  }

  /** Whether the device may give one pixel, for which only the triangles near it are set up. */
  boolean gives(Observed observed, int at) {
    Geometry geometry = vertices().geometry();
    Area pixel = Area.of(list()).pixel(at);
    int[] needed =
        IntStream.of(vertices().trianglesNear(pixel, 1))
            .flatMap(t -> standsAlone(t) ? IntStream.of(t) : wholeDraw(t))
            .sorted()
            .distinct()
            .toArray();
    Tile tile = new Tile(geometry, pixel, needed);
    int[] draws = tile.draws();
    DrawList cut = tile.cut(geometry.list(), i -> replay(draws[i]));
    return new PixelRange(cut, this).allows(observed, at);
  }

  /** All the triangles of a triangle's draw. */
  private IntStream wholeDraw(int triangle) {
    Geometry geometry = vertices().geometry();
    int draw = geometry.drawOf(triangle);
    return IntStream.range(geometry.firstTriangle(draw), geometry.firstTriangle(draw + 1));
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
    return downward ? list().height() - 1 - y : y;
  }

  /** A draw with a vertex stage that looks its results up. */
  private Draw replay(int number) {
    Geometry geometry = vertices().geometry();
    Draw draw = geometry.list().draws().get(number);
    int first = geometry.firstVertex(number);
    VertexStage lookUp =
        (vertex, arithmetic) -> {
          vertices().read(first + vertex.index, vertex);
          vertex.y = downward ? -vertex.y : vertex.y;
        };
    Draw replayed = draw.withVertexStage(lookUp);
    return downward ? Tile.upsideDown(replayed, list().height()) : replayed;
  }

  /** Every choice, in words. */
  public String spelling() {
    String y = "window y " + (downward || gpu.api() == Api.VULKAN ? "down" : "up");
    String vertices = pose.spelling();
    return (vertices.isEmpty() ? "" : vertices + ", ") + y;
  }
}
