link-label = Link
link-send = Send the link
link-copy = Copy the link
link-copied = Link copied
link-device = This copy of the site is on this device, so the link won’t open on another.
link-network = This copy of the site is on a local network, so the link opens only there.
