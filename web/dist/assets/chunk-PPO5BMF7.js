/*! Bundled libraries and their licences: /notices.txt */
var t={progress:0,place:0,ms:0,hints:0,penaltyMs:0,wins:0,rating:0,change:0,bot:!1,ghost:!1,tooFast:!1,won:!1,away:!1,left:!1,rematch:!1};function n(e){return{...t,...e}}export{n as a};
