package cli

import (
	"context"
	"time"

	"google.golang.org/grpc"

	"github.com/puzzled/puzzled/internal/api"
)

// waitWhenTold repeats a call that a server has shed or rate-limited, after the
// time that it names. A long file should slow down, not break off.
func waitWhenTold(ctx context.Context, method string, request, response any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	const longestWait = time.Minute
	for waited := time.Duration(0); ; {
		err := invoke(ctx, method, request, response, conn, options...)
		problem, ok := api.AsProblem(err)
		if !ok || problem.RetryAfter <= 0 || waited+problem.RetryAfter > longestWait {
			return err
		}
		waited += problem.RetryAfter
		time.Sleep(problem.RetryAfter)
	}
}
