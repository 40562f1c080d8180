package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Fma;
import java.util.List;

/** The shader operations that a compiler may compute in more than one way. */
enum Operation {
  /** Operands a and b. */
  DIVISION(
      "division",
      2,
      List.of(
          new Form("by IEEE rules", (v, at) -> v[at] / v[at + 1]),
          new Form("by a rounded reciprocal", (v, at) -> v[at] * (1 / v[at + 1])),
          new Form(
              "by a table reciprocal", (v, at) -> Gpu.NVIDIA.arithmetic().div(v[at], v[at + 1])))),
  /** Operand x. GLSL lets {@code round} send a tie either way. */
  ROUNDING(
      "ties rounded",
      1,
      List.of(
          new Form("to even", (v, at) -> (float) Math.rint(v[at])),
          new Form("up", (v, at) -> (float) Math.floor(v[at] + 0.5)),
          new Form("down", (v, at) -> (float) Math.ceil(v[at] - 0.5)),
          new Form(
              "away from zero",
              (v, at) -> (float) Math.copySign(Math.floor(Math.abs(v[at]) + 0.5), v[at])))),

  /** Operands a, b and c. */
  MAD(
      "multiply-add",
      3,
      List.of(
          new Form("unfused", (v, at) -> v[at] * v[at + 1] + v[at + 2]),
          new Form("fused", (v, at) -> Fma.of(v[at], v[at + 1], v[at + 2])))),
  DOT2("dot", 4, null),
  DOT3("dot", 6, null),
  /** One row of a matrix product. */
  ROW("matrix", 8, null);

  final String label;
  final int operands;

  /** Null for a sum of products. */
  final List<Form> forms;

  Operation(String label, int operands, List<Form> forms) {
    this.label = label;
    this.operands = operands;
    this.forms = forms;
  }

  /** Whether a device has one way to do it, wherever it stands in a shader. */
  boolean isDeviceWide() {
    return this == DIVISION || this == ROUNDING;
  }
}
