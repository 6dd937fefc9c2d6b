package value_test

import (
	"testing"

	"github.com/ratelint/ratelint/internal/engine/value"
)

func TestFingerprint(t *testing.T) {
	to := func(id value.ID, content value.Value) value.Value {
		return value.Ptr{Object: &value.Object{ID: id, Init: content}}
	}
	cycle := func(id value.ID) value.Value {
		o := &value.Object{ID: id}
		o.Init = value.Fields(map[string]value.Value{"next": value.Ptr{Object: o}})
		return value.Ptr{Object: o}
	}
	deep := func(n int) value.Value { return to(10, to(20, to(30, to(40, to(50, to(60, value.Exactly(n))))))) }
	a, b, shared := value.Unknown{ID: 10}, value.Unknown{ID: 20}, to(10, nil)
	copied := value.Vary(cycle(10), 1)
	value.Heap{}.Load(value.ToPtr(copied))
	for name, test := range map[string]struct {
		x, y value.Value
		same bool
	}{
		"other identities":       {value.Tuple{a, b}, value.Tuple{b, a}, true},
		"one unknown, or two":    {value.Tuple{a, a}, value.Tuple{a, b}, false},
		"one object, or two":     {value.Tuple{shared, shared}, value.Tuple{shared, to(20, nil)}, false},
		"a number far down":      {deep(1), deep(2), false},
		"a unit":                 {value.Exactly(1), value.Exactly(1).Plus(value.Unit), false},
		"text":                   {value.Text("a"), value.Text("b"), false},
		"code":                   {&value.Closure{Symbol: "f"}, &value.Closure{Symbol: "g"}, false},
		"what a closure holds":   {&value.Closure{Bindings: []value.Value{deep(1)}}, &value.Closure{Bindings: []value.Value{deep(2)}}, false},
		"cycles":                 {cycle(10), cycle(20), true},
		"a copy that was loaded": {copied, value.Vary(cycle(10), 1), true},
	} {
		x, y := value.Heap{}.Fingerprint(test.x), value.Heap{}.Fingerprint(test.y)
		if x == 0 || y == 0 || (x == y) != test.same {
			t.Errorf("%s: got %x and %x, want them the same: %t", name, x, y, test.same)
		}
	}
	if (value.Heap{}).Fingerprint(to(10, new(value.Native))) != 0 {
		t.Error("a model's function has a fingerprint")
	}
}
