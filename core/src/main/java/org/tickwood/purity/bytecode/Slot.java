package org.tickwood.purity.bytecode;

/** A place whose value only grows: a field, the elements of a collection, a method's result. */
final class Slot {
  Value value = Value.NONE;

  /** The last pass that read it. If it grows afterwards, that pass saw too little. */
  int readInPass;
}
