package boltfile

import "bytes"

// bucket is a tree that is being walked. The root bucket, which holds the others, has no name.
type bucket struct {
	name    string
	lastKey []byte
}

// element is one row of a page. In a branch it has a child, and in a leaf a value.
type element struct {
	key      []byte
	child    uint64
	value    []byte
	isBucket bool
}

const (
	elementSize = 16
	// bucketHeader starts the value of a bucket: its root page (8 bytes) and its sequence (8).
	bucketHeader = 16
)

// walkPage visits the items under a page. firstKey is the key that the page's parent has for it.
func (r *reader) walkPage(b *bucket, id uint64, firstKey []byte) error {
	p := r.readPage(id)
	if p == nil {
		return nil
	}
	elements, ok := p.elements()
	if !ok {
		r.fault("page %d cannot be read", id)
		return nil
	}
	if firstKey != nil && (len(elements) == 0 || !bytes.Equal(elements[0].key, firstKey)) {
		r.fault("page %d does not start with the key that leads to it", id)
	}
	if p.kind() == leafPage {
		return r.walkLeaf(b, elements)
	}
	for _, e := range elements {
		if err := r.walkPage(b, e.child, e.key); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) walkLeaf(b *bucket, elements []element) (err error) {
	for _, e := range elements {
		if bytes.Compare(e.key, b.lastKey) <= 0 {
			r.fault("the keys of its table %q are out of order", b.name)
		}
		b.lastKey = e.key
		if e.isBucket {
			err = r.walkBucket(b.nameOfChild(e.key), e.value)
		} else {
			err = r.visit(b.name, e.key, e.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bucket) nameOfChild(key []byte) string {
	if b.name == "" {
		return string(key)
	}
	return b.name + "/" + string(key)
}

func (r *reader) walkBucket(name string, value []byte) error {
	if len(value) < bucketHeader {
		r.fault("one of its tables cannot be read")
		return nil
	}
	r.Sequences[name] = uint64At(value[8:])
	if root := uint64At(value); root != 0 {
		return r.walkPage(&bucket{name: name}, root, nil)
	}
	inline := page(value[bucketHeader:]) // a small bucket has no page of its own
	elements, ok := inline.elements()
	if !ok || inline.kind() != leafPage {
		r.fault("one of its tables cannot be read")
		return nil
	}
	return r.walkLeaf(&bucket{name: name}, elements)
}

// elements decodes a branch or a leaf. The rows follow the header, and their keys and values follow the
// rows, in order and without gaps. A row gives its key's position as a distance from the row.
func (p page) elements() (elements []element, ok bool) {
	if len(p) < headerSize {
		return nil, false
	}
	isLeaf := p.kind() == leafPage
	isBranch := p.kind() == branchPage && p.count() > 0
	next := headerSize + p.count()*elementSize // where the next key must be
	if !isLeaf && !isBranch || next > uint64(len(p)) {
		return nil, false
	}
	elements = make([]element, p.count())
	for i := range elements {
		e := &elements[i]
		start := headerSize + uint64(i)*elementSize
		row := p[start:]
		var distance, keySize, valueSize uint64
		if isLeaf {
			e.isBucket = uint32At(row)&1 != 0
			distance, keySize, valueSize = uint32At(row[4:]), uint32At(row[8:]), uint32At(row[12:])
		} else {
			distance, keySize = uint32At(row), uint32At(row[4:])
			e.child = uint64At(row[8:])
		}
		if start+distance != next || keySize+valueSize > uint64(len(p))-next {
			return nil, false
		}
		e.key = p[next:][:keySize]
		e.value = p[next+keySize:][:valueSize]
		next += keySize + valueSize
	}
	return elements, true
}
