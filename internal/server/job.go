package server

import (
	"hash/maphash"
	"math/bits"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/puzzled/puzzled/internal/admission"
)

var classSeed = maphash.MakeSeed()

// jobOf tells the scheduler what shows of a request's cost. Requests are of one
// class if they have the same options, and texts and lists of about the same length.
func jobOf(request proto.Message) admission.Job {
	// Reading a board cannot be interrupted, so a large one would overstay its trial.
	const largestOnTrial = 4 * admission.SmallBytes
	message := request.ProtoReflect()
	job := admission.Job{Class: maphash.String(classSeed, string(message.Descriptor().Name())), Costly: proto.Size(request) > largestOnTrial}
	message.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		var trait float64
		switch kind := field.Kind(); {
		case field.IsList():
			trait = float64(bits.Len(uint(value.List().Len())))
		case kind == protoreflect.StringKind && field.Name() != "seed":
			trait = float64(bits.Len(uint(len(value.String()))))
		case kind == protoreflect.Int32Kind:
			trait = float64(value.Int())
		case kind == protoreflect.EnumKind:
			trait = float64(value.Enum())
		case kind == protoreflect.DoubleKind:
			trait = value.Float()
		}
		// Range goes in no fixed order, so the traits are summed.
		job.Class += maphash.Comparable(classSeed, [2]float64{float64(field.Number()), trait})
		return true
	})
	return job
}
