package sound

/*
#cgo CFLAGS: -x objective-c
#cgo LDFLAGS: -framework AVFoundation -framework Foundation
#import <AVFoundation/AVFoundation.h>

static void claim(void) {
	@autoreleasepool {
		AVAudioSession *session = [AVAudioSession sharedInstance];
		[session setCategory:AVAudioSessionCategoryPlayback withOptions:AVAudioSessionCategoryOptionMixWithOthers error:nil];
		[session setActive:YES error:nil];
	}
}
*/
import "C"

// claimSession lets the app sound despite the silent switch, and again after a call.
func claimSession() { C.claim() }
