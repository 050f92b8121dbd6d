package api

import (
	"fmt"
	"strconv"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/puzzled/puzzled/internal/fault"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

const errorDomain = "puzzled"

// Problem is an error as callers see it: a status with an ErrorInfo.
type Problem struct {
	Reason pb.ErrorReason
	// Message leaves out the field and the place; Error adds them.
	Message      string
	Field        string
	Line, Column int
	Value, Limit string
}

// codeOf lists the reasons whose code is not InvalidArgument.
var codeOf = map[pb.ErrorReason]codes.Code{
	pb.ErrorReason_ERROR_REASON_BUDGET_EXHAUSTED:    codes.FailedPrecondition,
	pb.ErrorReason_ERROR_REASON_NOT_UNIQUE:          codes.FailedPrecondition,
	pb.ErrorReason_ERROR_REASON_ROUTE_NOT_FOUND:     codes.NotFound,
	pb.ErrorReason_ERROR_REASON_METHOD_NOT_ALLOWED:  codes.Unimplemented,
	pb.ErrorReason_ERROR_REASON_DEADLINE_EXCEEDED:   codes.DeadlineExceeded,
	pb.ErrorReason_ERROR_REASON_CANCELED:            codes.Canceled,
	pb.ErrorReason_ERROR_REASON_SERVICE_UNAVAILABLE: codes.Unavailable,
	pb.ErrorReason_ERROR_REASON_INTERNAL:            codes.Internal,
}

// NewProblem returns a problem in a field, or in the whole request if field is empty.
func NewProblem(reason pb.ErrorReason, field, format string, args ...any) *Problem {
	return &Problem{Reason: reason, Field: field, Message: fmt.Sprintf(format, args...)}
}

// Past records the value that went past a limit, and returns the problem.
func (p *Problem) Past(value, limit any) *Problem {
	p.Value, p.Limit = fmt.Sprint(value), fmt.Sprint(limit)
	return p
}

// RequestTooLarge is the problem of a request of size bytes, most of them in field.
func RequestTooLarge(field string, size int64) *Problem {
	return NewProblem(pb.ErrorReason_ERROR_REASON_REQUEST_TOO_LARGE, field,
		"a request of at least %d bytes is past the limit of %d", size, MaxRequestBytes).Past(size, MaxRequestBytes)
}

// ResponseTooLarge is the problem of an answer of size bytes. Advice says what to reduce.
func ResponseTooLarge(size int, advice string) *Problem {
	return NewProblem(pb.ErrorReason_ERROR_REASON_RESPONSE_TOO_LARGE, "",
		"an answer of at least %d bytes is past the limit of %d; %s", size, MaxResponseBytes, advice).Past(size, MaxResponseBytes)
}

// Error returns the status message.
func (p *Problem) Error() string {
	return (&fault.Error{Field: p.Field, Line: p.Line, Column: p.Column, Message: p.Message}).Error()
}

// GRPCStatus is how gRPC sends the problem.
func (p *Problem) GRPCStatus() *status.Status {
	code, listed := codeOf[p.Reason]
	if !listed {
		code = codes.InvalidArgument
	}
	info := &errdetails.ErrorInfo{Domain: errorDomain, Reason: p.Reason.String(), Metadata: map[string]string{}}
	if p.Field != "" {
		info.Metadata["field"] = p.Field
	}
	if p.Line > 0 {
		info.Metadata["line"], info.Metadata["column"] = strconv.Itoa(p.Line), strconv.Itoa(p.Column)
	}
	if p.Limit != "" {
		info.Metadata["value"], info.Metadata["limit"] = p.Value, p.Limit
	}
	plain := status.New(code, strings.ToValidUTF8(p.Error(), "\uFFFD"))
	if detailed, err := plain.WithDetails(info); err == nil {
		return detailed
	}
	return plain
}

// AsProblem returns the problem that err is, or that it carries as a status.
func AsProblem(err error) (*Problem, bool) {
	st := status.Convert(err)
	for _, detail := range st.Details() {
		info, ok := detail.(*errdetails.ErrorInfo)
		if !ok || info.GetDomain() != errorDomain {
			continue
		}
		metadata := info.GetMetadata()
		p := &Problem{
			Reason: pb.ErrorReason(pb.ErrorReason_value[info.GetReason()]),
			Field:  metadata["field"], Value: metadata["value"], Limit: metadata["limit"],
		}
		p.Line, _ = strconv.Atoi(metadata["line"])
		p.Column, _ = strconv.Atoi(metadata["column"])
		p.Message = strings.TrimPrefix(st.Message(), p.Error())
		return p, true
	}
	return nil, false
}

// Public returns err as a problem that is safe to show a caller. An error that
// is not a problem keeps only its kind.
func Public(err error) *Problem {
	if p, ok := AsProblem(err); ok {
		return p
	}
	st, ok := status.FromError(err)
	if !ok {
		st = status.FromContextError(err)
	}
	switch st.Code() {
	case codes.DeadlineExceeded:
		return NewProblem(pb.ErrorReason_ERROR_REASON_DEADLINE_EXCEEDED, "", "the deadline passed before the work was done")
	case codes.Canceled:
		return NewProblem(pb.ErrorReason_ERROR_REASON_CANCELED, "", "the call was canceled")
	case codes.Unavailable:
		return NewProblem(pb.ErrorReason_ERROR_REASON_SERVICE_UNAVAILABLE, "", "the service cannot be reached; try again")
	default:
		return NewProblem(pb.ErrorReason_ERROR_REASON_INTERNAL, "", "internal error")
	}
}
