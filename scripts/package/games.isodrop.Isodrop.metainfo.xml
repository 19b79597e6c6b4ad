<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.isodrop.Isodrop</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>Isodrop</name>
  <summary>Falling-block arcade game for up to four</summary>
  <summary xml:lang="es">Arcade de bloques que caen, para hasta cuatro</summary>
  <summary xml:lang="zh-CN">最多四人同玩的方块街机游戏</summary>
  <description>
    <p>
      Everyone gets the same pieces on an isometric board of their own, and the lines that you clear send garbage to the
      others. Share a keyboard or take a gamepad each.
    </p>
    <ul>
      <li>Duels, teams and party games on two to four boards</li>
      <li>Two in one well, and friends against ten bosses</li>
      <li>Tournaments for up to sixteen, and online play</li>
      <li>Lessons, a coach, sprints and a daily challenge</li>
    </ul>
  </description>
  <developer_name>The Isodrop authors</developer_name>
  <!-- AppStream requires a home page. The project has none, so this name is a reserved one that leads nowhere. -->
  <url type="homepage">https://isodrop.invalid/</url>
  <launchable type="desktop-id">isodrop.desktop</launchable>
  <provides>
    <binary>isodrop</binary>
    <mediatype>application/x-isodrop-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <requires>
    <display_length compare="ge">480</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
</component>
