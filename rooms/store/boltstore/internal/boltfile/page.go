package boltfile

import "math"

// page starts with a header: its id (8 bytes), its kind (2), a count of elements (2), and how many more
// pages of the file it runs over (4).
type page []byte

const headerSize = 16

// The kinds of page, apart from the meta pages.
const (
	branchPage   = 0x01
	leafPage     = 0x02
	freeListPage = 0x10
)

func (p page) id() uint64       { return uint64At(p) }
func (p page) kind() uint64     { return uint16At(p[8:]) }
func (p page) count() uint64    { return uint16At(p[10:]) }
func (p page) overflow() uint64 { return uint32At(p[12:]) }

// readPage returns a page with its overflow, or nil after noting a fault.
func (r *reader) readPage(id uint64) page {
	if r.read[id] {
		r.fault("page %d is used twice", id)
		return nil
	}
	r.read[id] = true
	p := r.readPages(id, 1)
	if p != nil && p.id() == id && p.overflow() > 0 {
		p = r.readPages(id, 1+p.overflow())
	}
	if p == nil || p.id() != id {
		r.fault("page %d cannot be read", id)
		return nil
	}
	for i := range 1 + p.overflow() {
		r.claim(id + i)
	}
	return p
}

// readPages returns nil if the pages are not all in the file, or the disk cannot read them.
func (r *reader) readPages(first, count uint64) page {
	pageSize := uint64(r.meta.PageSize)
	end := min(r.meta.Pages, r.size/pageSize)
	if first < metaPages || first >= end || count > end-first {
		return nil
	}
	p := make(page, count*pageSize)
	if _, err := r.file.ReadAt(p, int64(first*pageSize)); err != nil {
		return nil
	}
	return p
}

// claim notes that a page is in use or free. No page is both, or either twice.
func (r *reader) claim(id uint64) {
	if id < metaPages || id >= r.meta.Pages {
		r.fault("it names a page %d, which it does not have", id)
	} else if r.claimed[id] {
		r.fault("page %d is used twice", id)
	}
	r.claimed[id] = true
}

// checkFreeList claims the free pages, and then looks for pages that nothing claimed. A wrong list
// would let a later write overwrite data, and an unclaimed page holds data that has dropped out of its tree.
func (r *reader) checkFreeList() {
	if r.meta.FreeList == math.MaxUint64 { // there is no list, and bbolt makes one from the trees
		return
	}
	p := r.readPage(r.meta.FreeList)
	if p == nil {
		return
	}
	count, ids := p.count(), p[headerSize:]
	if count == math.MaxUint16 { // a count that is too large for the header comes before the ids
		count, ids = uint64At(ids), ids[8:]
	}
	if p.kind() != freeListPage || count > uint64(len(ids)/8) {
		r.fault("its list of free pages cannot be read")
		return
	}
	for i := range count {
		r.claim(uint64At(ids[8*i:]))
	}
	if uint64(len(r.claimed)) != r.meta.Pages-metaPages {
		r.fault("some of its pages are neither in use nor free")
	}
}
