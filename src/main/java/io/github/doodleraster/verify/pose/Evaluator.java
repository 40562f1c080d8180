package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Position;
import io.github.doodleraster.gpu.rules.ForwardingArithmetic;
import io.github.doodleraster.raster.Vertex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The arithmetic of an {@link Evaluation}. It notes the sites, and the operands of one of them. */
final class Evaluator extends ForwardingArithmetic {
  /** In the order first met. */
  final List<Site> sites = new ArrayList<>();

  /** The phase in which the longest stage ended. */
  int lastPhase;

  /** Whether a last bit could have tipped something that was rounded after the hash. */
  boolean snapsNearTie;

  boolean takesSine;
  boolean takesCosine;
  boolean hasTwoMatrices;

  private final Evaluation evaluation;
  private final Site watched;
  private final int watchedIndex;
  private final boolean[] met = new boolean[Site.COUNT];
  private final int[] calls = new int[Site.OPERATIONS];
  private final float[] operands = new float[4 * Operation.ROW.operands];
  private Matrix lastMatrix;
  private Matrix forVulkan;

  private int phase;
  private int site;

  /** The operands of each call at the watched site, each followed by its result. */
  private float[] log = new float[0];

  private int logged;

  Evaluator(Evaluation evaluation, Site watched) {
    super(evaluation.device);
    this.evaluation = evaluation;
    this.watched = watched;
    this.watchedIndex = watched == null ? -1 : watched.index();
  }

  Vertices run(Geometry geometry) {
    return Vertices.of(
        geometry, evaluation.api, (vertex, number) -> shade(geometry, number, vertex));
  }

  void shade(Geometry geometry, int number, Vertex into) {
    enter(0);
    geometry.shade(number, this, into);
    if (evaluation.api == Api.VULKAN && !into.zConverted) {
      into.z = (into.z + into.w) / 2;
    }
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
    return Sums.of(terms);
  }

  /** A digest of what a form gives at the watched site; for null, of what was given in the run. */
  long digest(Form form) {
    int count = watched.operation().operands;
    long digest = 0;
    for (int at = 0; at < logged; at += count + 1) {
      digest = Vertices.digest(digest, form == null ? log[at + count] : form.formula().of(log, at));
    }
    return digest;
  }

  private void enter(int next) {
    phase = Math.min(next, Site.PHASES - 1);
    lastPhase = Math.max(lastPhase, phase);
    Arrays.fill(calls, 0);
  }

  /** Moves to the site of this call, and gives the form chosen there. */
  private Form.Formula visit(Operation operation) {
    boolean shared = operation.isDeviceWide();
    int ordinal = shared ? 0 : Math.min(calls[operation.ordinal()]++, Site.ORDINALS - 1);
    site = Site.index(shared ? 0 : phase, operation, ordinal);
    if (!met[site]) {
      met[site] = true;
      sites.add(new Site(shared ? 0 : phase, operation, ordinal));
    }
    return evaluation.forms[site] == null ? null : evaluation.forms[site].formula();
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

    enter(phase + 1);
    return super.sin(x);
  }

  @Override
  public float cos(float x) {
    takesCosine = true;

    enter(phase + 1);
    return super.cos(x);
  }

  @Override
  public float mix(float a, float b, float t) {
    return mad(t, b - a, a);
  }

  @Override
  public float fract(float x) {
    if (phase == 0) { // A hash with no sine.
      enter(1);
    }
    return super.fract(x);
  }

  @Override
  public float round(float x) {
    if (phase > 0) { // Pixel snap. The time step's rounding hangs on the division alone.

      snapsNearTie |= 0.5f - Math.abs(x - (float) Math.rint(x)) <= (Math.abs(x) + 64) * 0x1p-21f;
    }
    Form.Formula form = visit(Operation.ROUNDING);
    operands[0] = x;
    return note(0, form == null ? super.round(x) : form.of(operands, 0));
  }

  @Override
  public float div(float a, float b) {
    Form.Formula form = visit(Operation.DIVISION);
    term(0, a, b);
    return note(0, form == null ? super.div(a, b) : form.of(operands, 0));
  }

  @Override
  public float mad(float a, float b, float c) {
    if (phase == 0 && calls[Operation.ROW.ordinal()] > 0) {
      enter(1); // An offset that follows a matrix may have come from a hash of its last bits.
    }
    Form.Formula form = visit(Operation.MAD);
    term(0, a, b);
    operands[2] = c;
    return note(0, form == null ? super.mad(a, b, c) : form.of(operands, 0));
  }

  @Override
  public float dot(float ax, float ay, float bx, float by) {
    Form.Formula form = visit(Operation.DOT2);
    term(0, ax, bx);
    term(1, ay, by);
    return note(0, form == null ? super.dot(ax, ay, bx, by) : form.of(operands, 0));
  }

  @Override
  public float dot(float ax, float ay, float az, float bx, float by, float bz) {
    Form.Formula form = visit(Operation.DOT3);
    term(0, ax, bx);
    term(1, ay, by);
    term(2, az, bz);
    return note(0, form == null ? super.dot(ax, ay, az, bx, by, bz) : form.of(operands, 0));
  }

  @Override
  public Api api() {
    return evaluation.api;
  }

  @Override
  public boolean appliesMatricesInTurn() {
    hasTwoMatrices = true;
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
    Form.Formula form = visit(Operation.ROW);
    if (form == null && site != watchedIndex) {
      super.transform(m, p);
      return;
    }
    for (int row = 0; row < 4; row++) {
      term(4 * row, m.get(row, 0), p.x);
      term(4 * row + 1, m.get(row, 1), p.y);
      term(4 * row + 2, m.get(row, 2), p.z);
      term(4 * row + 3, m.get(row, 3), p.w);
    }
    if (form == null) {
      super.transform(m, p);
    } else {
      p.set(
          form.of(operands, 0), form.of(operands, 8), form.of(operands, 16), form.of(operands, 24));
    }
    p.set(note(0, p.x), note(8, p.y), note(16, p.z), note(24, p.w));
  }
}
