/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-2V5GQZQ2.js";import"./chunk-BRMU43YB.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
