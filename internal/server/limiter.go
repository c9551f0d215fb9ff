package server

import (
	"io"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// DefaultRateLimit lets 200 players behind one address each finish a run every two seconds.
const DefaultRateLimit = 100

// A request costs one token, and more if it or its answer is large. A replay takes time to play in
// line with its length, so this also bounds the processor time that one address can take.
const (
	burstSeconds        = 10
	requestBytesAToken  = 4 << 10
	answerBytesAToken   = 32 << 10
	minBurst            = 2 * maxBodyBytes / requestBytesAToken // the largest run fits under any limit
	bucketsAGeneration  = 16 << 10
	ipv6SubscriberWidth = 64 // bits; one subscriber has all the addresses under such a prefix
)

// limiter gives each address a bucket of tokens. It keeps two generations of buckets and drops the
// older when the newer is full, so its memory is bounded and only idle addresses are forgotten.
type limiter struct {
	rate  rate.Limit
	burst int
	now   func() time.Time

	mutex        sync.Mutex
	newer, older map[netip.Addr]*rate.Limiter
}

// newLimiter takes 0 for no limit.
func newLimiter(perSecond int, now func() time.Time) *limiter {
	l := &limiter{rate: rate.Limit(perSecond), burst: max(perSecond*burstSeconds, minBurst), now: now}
	if perSecond == 0 {
		l.rate = rate.Inf
	}
	return l
}

func (l *limiter) client(address netip.Addr) *client {
	key := address
	if address.Is6() {
		key = netip.PrefixFrom(address, ipv6SubscriberWidth).Masked().Addr()
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	bucket := l.newer[key]
	if bucket == nil {
		if bucket = l.older[key]; bucket == nil {
			bucket = rate.NewLimiter(l.rate, l.burst)
		}
		if l.newer == nil || len(l.newer) == bucketsAGeneration {
			l.newer, l.older = map[netip.Addr]*rate.Limiter{}, l.newer
		}
		l.newer[key] = bucket
	}
	return &client{address, bucket, l.now}
}

// client is the sender of a request.
type client struct {
	address netip.Addr
	bucket  *rate.Limiter
	now     func() time.Time
}

// spend takes the tokens if they are there.
func (c *client) spend(tokens int) bool { return c.bucket.AllowN(c.now(), tokens) }

// chargeForAnswer may leave a debt, since the answer has already gone.
func (c *client) chargeForAnswer(bytes int) {
	c.bucket.ReserveN(c.now(), min(bytes/answerBytesAToken, c.bucket.Burst()))
}

// meter returns a body that is paid for as it arrives, and fails with [refuseTooFast].
func (c *client) meter(body io.Reader) io.Reader { return &meteredBody{body: body, payer: c} }

type meteredBody struct {
	body   io.Reader
	payer  *client
	unpaid int
}

func (m *meteredBody) Read(buffer []byte) (int, error) {
	n, err := m.body.Read(buffer)
	for m.unpaid += n; m.unpaid >= requestBytesAToken; m.unpaid -= requestBytesAToken {
		if !m.payer.spend(1) {
			return n, refuseTooFast
		}
	}
	return n, err
}
