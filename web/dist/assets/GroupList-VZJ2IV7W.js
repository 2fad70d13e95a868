/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-QFU4NP2X.js";import"./chunk-BEAEWTU2.js";import"./chunk-7VFV3MDC.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
