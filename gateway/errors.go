package gateway

import (
	"context"
	"log/slog"
	"net/http"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/puzzled/puzzled/internal/api"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

// httpStatuses lists the reasons that HTTP has a closer status for than their code's.
var httpStatuses = map[pb.ErrorReason]int{
	pb.ErrorReason_ERROR_REASON_REQUEST_TOO_LARGE:  http.StatusRequestEntityTooLarge,
	pb.ErrorReason_ERROR_REASON_METHOD_NOT_ALLOWED: http.StatusMethodNotAllowed,
}

// writeError answers with a google.rpc.Status, the same that gRPC callers get.
func writeError(w http.ResponseWriter, problem *api.Problem) {
	st := problem.GRPCStatus()
	httpStatus, listed := httpStatuses[problem.Reason]
	if !listed {
		httpStatus = runtime.HTTPStatusFromCode(st.Code())
	}
	body, err := jsonOptions.Marshal(st.Proto())
	if err != nil {
		httpStatus, body = http.StatusInternalServerError, []byte(`{"code":13,"message":"internal error"}`)
	}
	writeJSON(w, httpStatus, body)
}

// publicError returns a service's error as it is. Any other may tell of the
// network behind the gateway, so it goes to the log and the caller gets its kind.
func publicError(ctx context.Context, log *slog.Logger, err error) *api.Problem {
	if problem, ok := api.AsProblem(err); ok {
		return problem
	}
	if st := status.Convert(err); st.Code() == codes.InvalidArgument {
		// The proxy itself refused a header, such as Grpc-Timeout.
		return malformed("%s", st.Message())
	}
	if ctx.Err() == nil { // Otherwise the caller has hung up, and nothing is wrong.
		log.WarnContext(ctx, "call to a service failed", "cause", err)
	}
	return api.Public(err)
}

func malformed(format string, args ...any) *api.Problem {
	return api.NewProblem(pb.ErrorReason_ERROR_REASON_MALFORMED_REQUEST, "", format, args...)
}

func invalid(format string, args ...any) *api.Problem {
	return api.NewProblem(pb.ErrorReason_ERROR_REASON_INVALID_FIELD, "", format, args...)
}

func conflict(field, other protoreflect.FieldDescriptor) *api.Problem {
	return api.NewProblem(pb.ErrorReason_ERROR_REASON_CONFLICTING_FIELDS, "", "send %s or %s, not both", field.Name(), other.Name())
}
