package hanoi.check.evidence;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;

/** The number that an answer gives to each disk that has moved, which need not be its own. */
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

  /** Whether each label is its disk's own number, or all the disks are numbered another way. */
  public boolean areNumbering(int disks) {
    return byDisk.size() == disks
        || byDisk.entrySet().stream().allMatch(each -> each.getKey().equals(each.getValue()));
  }
}
