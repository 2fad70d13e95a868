/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-WN3YYJ2P.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";
