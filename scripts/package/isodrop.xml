<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-isodrop-replay">
    <comment>Isodrop replay</comment>
    <icon name="isodrop"/>
    <!-- No pattern of names: other games have *.replay files too. -->
    <magic priority="60">
      <match type="string" offset="0" value="ISODROP REPLAY\r\n"/>
    </magic>
  </mime-type>
</mime-info>
