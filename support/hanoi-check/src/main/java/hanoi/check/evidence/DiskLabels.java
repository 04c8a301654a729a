package hanoi.check.evidence;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;

/**
 * Records which number an answer gives to each disk that moves. That <em>label</em> need not be the
 * disk's own number: some answers count from 0, or from the largest disk.
 */
public final class DiskLabels {
  private final BiMap<Integer, Integer> byDisk = HashBiMap.create();

  /** Notes a disk's label. False if the disk has another label, or the label another disk. */
  public boolean add(int disk, int label) {
    Integer known = byDisk.get(disk);
    if (known != null || byDisk.containsValue(label)) {
      return known != null && known == label;
    }
    byDisk.put(disk, label);
    return true;
  }

  /**
   * Whether the labels are one consistent numbering: either every disk has a label, or each label
   * is the disk's own number.
   */
  public boolean areNumbering(int disks) {
    return byDisk.size() == disks
        || byDisk.entrySet().stream().allMatch(each -> each.getKey().equals(each.getValue()));
  }
}
