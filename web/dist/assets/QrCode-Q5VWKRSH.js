/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-QVVGKU5Z.js";import"./chunk-XBZCGCNN.js";import"./chunk-45KK34EY.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
