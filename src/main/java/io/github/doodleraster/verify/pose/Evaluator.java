package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Position;
import io.github.doodleraster.gpu.rules.ClipArithmetic;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Vertices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The arithmetic of an {@link Evaluation}. It notes the sites, and the operands of one of them. */
final class Evaluator implements ClipArithmetic {
  /** In the order first met. */
  final List<Site> sites = new ArrayList<>();

  /** The phase in which the longest stage ended. */
  int lastPhase;

  /** Whether something was rounded after the hash, and whether a last bit could have tipped it. */
  boolean snapsToPixels;

  boolean snapsNearTie;

  boolean takesSine;

  /** For each vertex, a digest of the fractions that it took after a sine, or 0 for none. */
  long[] sineHashes;

  private final Evaluation evaluation;
  private final Site watched;
  private final int watchedIndex;
  private final boolean[] met = new boolean[Site.COUNT];
  private final int[] calls = new int[Site.OPERATIONS];
  private final float[] operands = new float[4 * Operation.ROW.operands];
  private Matrix lastMatrix;
  private Matrix forVulkan;
  private int vertex = -1;
  private boolean afterSine;
  private int phase;
  private int site;

  /** The operands of each call at the watched site, each followed by its result. */
  private float[] log = new float[0];

  private int logged;

  Evaluator(Evaluation evaluation, Site watched) {
    this.evaluation = evaluation;
    this.watched = watched;
    this.watchedIndex = watched == null ? -1 : watched.index();
  }

  Vertices run(Geometry geometry) {
    sineHashes = new long[geometry.vertexCount()];
    return Vertices.shade(geometry, this, evaluation.api, this::nextVertex);
  }

  private void nextVertex() {
    vertex++;
    afterSine = false;
    enter(0);
  }

  /** The forms of the watched site. Those of a sum leave out the terms that were always zero. */
  List<Form> forms() {
    if (watched.operation().forms != null) {
      return watched.operation().forms;
    }
    int count = watched.operation().operands;
    int terms = 0;
    for (int at = 0; at < logged; at += count + 1) {
      for (int term = 0; term < count / 2; term++) {
        terms |= (double) log[at + 2 * term] * log[at + 2 * term + 1] == 0 ? 0 : 1 << term;
      }
    }
    return Sum.all(terms);
  }

  /** A digest of what a form gives at the watched site; for null, of what was given in the run. */
  long digest(Form form) {
    int count = watched.operation().operands;
    long digest = 0;
    for (int at = 0; at < logged; at += count + 1) {
      digest = Vertices.digest(digest, form == null ? log[at + count] : form.of(log, at));
    }
    return digest;
  }

  private void enter(int next) {
    phase = Math.min(next, Site.PHASES - 1);
    lastPhase = Math.max(lastPhase, phase);
    Arrays.fill(calls, 0);
  }

  /** Moves to the site of this call, and gives the form chosen there. */
  private Form visit(Operation operation) {
    boolean shared = operation.isDeviceWide();
    int ordinal = shared ? 0 : Math.min(calls[operation.ordinal()]++, Site.ORDINALS - 1);
    site = Site.index(shared ? 0 : phase, operation, ordinal);
    if (!met[site]) {
      met[site] = true;
      sites.add(new Site(shared ? 0 : phase, operation, ordinal));
    }
    return evaluation.forms[site];
  }

  private float note(int at, float result) {
    if (site == watchedIndex) {
      int count = watched.operation().operands;
      if (logged + count >= log.length) {
        log = Arrays.copyOf(log, 2 * log.length + 256);
      }
      System.arraycopy(operands, at, log, logged, count);
      log[logged + count] = result;
      logged += count + 1;
    }
    return result;
  }

  private void term(int index, float a, float b) {
    operands[2 * index] = a;
    operands[2 * index + 1] = b;
  }

  @Override
  public float sin(float x) {
    takesSine = true;
    afterSine = true;
    enter(phase + 1);
    return evaluation.sine.of(x);
  }

  /** No probe lists cosines, so it is always the profile's. */
  @Override
  public float cos(float x) {
    takesSine = true;
    afterSine = true;
    enter(phase + 1);
    return evaluation.device.cos(x);
  }

  @Override
  public float smoothstep(float low, float high, float x) {
    return evaluation.device.smoothstep(low, high, x);
  }

  @Override
  public float fract(float x) {
    if (phase == 0) { // A hash with no sine.
      enter(1);
    }
    float fraction = evaluation.device.fract(x);
    if (afterSine) {
      sineHashes[vertex] = Vertices.digest(sineHashes[vertex], fraction);
    }
    return fraction;
  }

  @Override
  public float round(float x) {
    if (phase > 0) { // Pixel snap. The time step's rounding hangs on the division alone.
      snapsToPixels = true;
      snapsNearTie |= 0.5f - Math.abs(x - (float) Math.rint(x)) <= (Math.abs(x) + 64) * 0x1p-21f;
    }
    Form form = visit(Operation.ROUNDING);
    operands[0] = x;
    return note(0, form == null ? evaluation.device.round(x) : form.of(operands, 0));
  }

  @Override
  public float div(float a, float b) {
    Form form = visit(Operation.DIVISION);
    term(0, a, b);
    return note(0, form == null ? evaluation.device.div(a, b) : form.of(operands, 0));
  }

  @Override
  public float mad(float a, float b, float c) {
    if (phase == 0 && calls[Operation.ROW.ordinal()] > 0) {
      enter(1); // An offset that follows a matrix may have come from a hash of its last bits.
    }
    Form form = visit(Operation.MAD);
    term(0, a, b);
    operands[2] = c;
    return note(0, form == null ? evaluation.device.mad(a, b, c) : form.of(operands, 0));
  }

  @Override
  public float dot(float ax, float ay, float bx, float by) {
    Form form = visit(Operation.DOT2);
    term(0, ax, bx);
    term(1, ay, by);
    return note(0, form == null ? evaluation.device.dot(ax, ay, bx, by) : form.of(operands, 0));
  }

  @Override
  public float dot(float ax, float ay, float az, float bx, float by, float bz) {
    Form form = visit(Operation.DOT3);
    term(0, ax, bx);
    term(1, ay, by);
    term(2, az, bz);
    return note(
        0, form == null ? evaluation.device.dot(ax, ay, az, bx, by, bz) : form.of(operands, 0));
  }

  @Override
  public Api api() {
    return evaluation.api;
  }

  @Override
  public boolean appliesMatricesInTurn() {
    return evaluation.matricesInTurn;
  }

  @Override
  public void toClip(Matrix m, Position p) {
    if (evaluation.api == Api.VULKAN && m != lastMatrix) {
      float[] columns = m.toArray();
      for (int at = 2; at < columns.length; at += 4) {
        columns[at] = (columns[at] + columns[at + 1]) / 2;
      }
      lastMatrix = m;
      forVulkan = Matrix.of(columns);
    }
    transform(evaluation.api == Api.VULKAN ? forVulkan : m, p);
  }

  @Override
  public void transform(Matrix m, Position p) {
    Form form = visit(Operation.ROW);
    if (form == null && site != watchedIndex) {
      evaluation.device.transform(m, p);
      return;
    }
    for (int row = 0; row < 4; row++) {
      term(4 * row, m.get(row, 0), p.x);
      term(4 * row + 1, m.get(row, 1), p.y);
      term(4 * row + 2, m.get(row, 2), p.z);
      term(4 * row + 3, m.get(row, 3), p.w);
    }
    if (form == null) {
      evaluation.device.transform(m, p);
    } else {
      p.set(
          form.of(operands, 0), form.of(operands, 8), form.of(operands, 16), form.of(operands, 24));
    }
    p.set(note(0, p.x), note(8, p.y), note(16, p.z), note(24, p.w));
  }
}
