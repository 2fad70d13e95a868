/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-LGAVJ2NG.js";import"./chunk-MJKNOTZW.js";import"./chunk-T5UHEZUW.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
