/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-PL5XU3TL.js";import"./chunk-VJ5S23GL.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
