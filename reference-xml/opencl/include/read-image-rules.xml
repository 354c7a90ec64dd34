<?xml version="1.0" encoding="UTF-8"?>
<warning xmlns="http://docbook.org/ns/docbook">
  <para>Integer coordinates need a sampler with nearest filtering, unnormalized coordinates and no
    repeating. The forms without a sampler, new in OpenCL C 1.2, are undefined outside the
    image.</para>
</warning>
